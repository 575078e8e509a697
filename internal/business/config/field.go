package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// field maps one column of a row to one property of an item. It never changes a slice or a pointee in place, since
// copies of a row share those.
type field struct {
	// name is the property's name in the document.
	name string
	// given is set when the item has the property.
	given bool
	// required is set when a new item must have it.
	required bool
	// stated is set when the field is exported and shown even if it has its default value.
	stated bool
	// partial is set when a value can leave some of the old one in place.
	partial bool

	// reset gives the column its default value, and unset reports whether it has that value.
	reset func()
	unset func() bool
	// merge sets the column from the property, and export the property from the column.
	merge  func(*edit)
	export func()
	lines  func() []line
}

// line is a value, or one part of it, as a plan shows it.
type line struct {
	label string
	// value differs whenever the stored value does. The text need not.
	value, text string
	// day is set for one weekday's hours.
	day string
}

func (f field) needed() field {
	f.required, f.stated = true, true
	return f
}

func (f field) statedIf(yes bool) field {
	f.stated = yes
	return f
}

// codec converts between a value as it is Stored and as it is Written.
type codec[Stored, Written any] struct {
	// read records any fault at the path given.
	read  func(e *edit, at string, w Written) Stored
	write func(Stored) Written
	show  func(Stored) string
}

// single returns the field of a column that is never null. A new row gets the default that is passed in.
func single[S comparable, W any](name string, column *S, property **W, start S, c codec[S, W]) field {
	return field{
		name:   name,
		given:  *property != nil,
		reset:  func() { *column = start },
		unset:  func() bool { return *column == start },
		merge:  func(e *edit) { *column = c.read(e, name, **property) },
		export: func() { *property = new(c.write(*column)) },
		lines:  func() []line { return []line{{label: label(name), value: fmt.Sprint(*column), text: c.show(*column)}} },
	}
}

// nullable returns the field of a column whose default is null.
func nullable[S, W any](name string, column **S, property **W, c codec[S, W]) field {
	return field{
		name:   name,
		given:  *property != nil,
		reset:  func() { *column = nil },
		unset:  func() bool { return *column == nil },
		merge:  func(e *edit) { *column = new(c.read(e, name, **property)) },
		export: func() { *property = new(c.write(**column)) },
		lines: func() []line {
			if *column == nil {
				return nil
			}
			return []line{{label: label(name), value: fmt.Sprint(**column), text: c.show(**column)}}
		},
	}
}

// list returns the field of an array column, which is replaced whole and has no duplicates. It is sorted by compare,
// or kept as written if compare is nil. A plan shows an empty list as the text none.
func list[S comparable, W any](name string, column *[]S, property *[]W, c codec[S, W], compare func(a, b S) int, none string) field {
	// A narrowed caller is not shown references to what it cannot see.
	visible := func() []S {
		return slices.DeleteFunc(slices.Clone(*column), func(value S) bool { return c.show(value) == "" })
	}
	return field{
		name:  name,
		given: *property != nil,
		reset: func() { *column = []S{} },
		unset: func() bool { return len(*column) == 0 },
		merge: func(e *edit) {
			*column = []S{}
			for i, written := range *property {
				if value := c.read(e, name+"/"+strconv.Itoa(i), written); !slices.Contains(*column, value) {
					*column = append(*column, value)
				}
			}
			if compare != nil {
				slices.SortFunc(*column, compare)
			}
		},
		export: func() { *property = each(visible(), c.write) },
		lines: func() []line {
			text := none
			if len(*column) > 0 {
				text = strings.Join(each(visible(), c.show), ", ")
			}
			return []line{{label: label(name), value: fmt.Sprint(*column), text: text}}
		},
	}
}

// records returns the field of a jsonb list, which is replaced whole. A plan shows each record on a line, labelled
// with noun and its number.
func records[T any](
	s *setup, name, noun string, column *[]byte, property *[]T, check func(e *edit, at string, record T) T, show func(T) string,
) field {
	return field{
		name:  name,
		given: *property != nil,
		reset: func() { *column = []byte("[]") },
		unset: func() bool { return len(read[[]T](s, *column)) == 0 },
		merge: func(e *edit) {
			checked := make([]T, len(*property))
			for i, record := range *property {
				checked[i] = check(e, name+"/"+strconv.Itoa(i), record)
			}
			*column = encode(checked)
		},
		export: func() { *property = read[[]T](s, *column) },
		lines: func() (lines []line) {
			for i, record := range read[[]T](s, *column) {
				lines = append(lines, line{label: noun + " " + strconv.Itoa(i+1), value: string(encode(record)), text: show(record)})
			}
			return lines
		},
	}
}
