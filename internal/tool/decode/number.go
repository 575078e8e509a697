package decode

import (
	"bytes"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Int reads an integer from least to most, exactly, however it is spelt (2, 2.0, 2e0).
func (d *Decoder) Int(minimum, maximum int) int {
	n, ok := integer(d.value())
	if !ok || n < minimum || n > maximum {
		d.expected("an integer" + bounds(minimum, maximum, math.MinInt, math.MaxInt))
		return 0
	}
	return n
}

func integer(value jsontext.Value) (int, bool) {
	if value.Kind() != '0' {
		return 0, false
	}
	if !bytes.ContainsAny(value, ".eE") {
		n, err := strconv.Atoi(string(value))
		return n, err == nil
	}
	// A long number or a large exponent would take big.Rat time and memory to no purpose.
	const maxLength, maxExponentLength = 64, len("e+99")
	if e := bytes.IndexAny(value, "eE"); len(value) > maxLength || e >= 0 && len(value)-e > maxExponentLength {
		return 0, false
	}
	r, ok := new(big.Rat).SetString(string(value))
	if !ok || !r.IsInt() || !r.Num().IsInt64() {
		return 0, false
	}
	return int(r.Num().Int64()), true
}

// Number reads a number from least to most.
func (d *Decoder) Number(minimum, maximum float64) float64 {
	if value := d.value(); value.Kind() == '0' {
		if n, err := strconv.ParseFloat(string(value), 64); err == nil && n >= minimum && n <= maximum {
			return n
		}
	}
	d.expected("a number" + bounds(minimum, maximum, -math.MaxFloat64, math.MaxFloat64))
	return 0
}

// bounds puts a range into words, leaving out the ends that are the type's own.
func bounds[N int | float64](minimum, maximum, lowest, highest N) string {
	switch {
	case minimum == lowest && maximum == highest:
		return ""
	case maximum == highest:
		return fmt.Sprintf(" of at least %v", minimum)
	case minimum == lowest:
		return fmt.Sprintf(" of at most %v", maximum)
	default:
		return fmt.Sprintf(" from %v to %v", minimum, maximum)
	}
}
