package config

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
)

var notInKey = regexp.MustCompile(`[^a-z0-9]+`)

const maxKeyLength = 64

// extent identifies a closure, block or time off by its owner and its period.
type extent struct {
	ownerID string
	// end is zero where an item leaves it out.
	start, end int64
}

// keyless describes an item that was written without a key, so that a key can be made for it.
type keyless struct {
	extent
	// key is made from the owner and the start. ending is added to it when another item has both in common.
	key, ending string
}

// candidate returns the nth key that the item may be kept under.
func (k keyless) candidate(n int) string {
	if n == 1 {
		return k.key
	}
	key := k.key + k.ending
	if n > 2 || k.ending == "" {
		key += "-" + strconv.Itoa(n)
	}
	return shortened(key, maxKeyLength)
}

// keys returns the key under which each of doc's items is stored. An item without one gets its first candidate that
// is unused, or that an item with the same extent has. So applying a document twice adds nothing, and one period
// never overwrites another.
func (c section[Row, Item]) keys(s *setup, doc *api.TenantDocument) []string {
	keys := each(*c.items(doc), func(item Item) string { return s.ownKey(c.name, c.key(s, &item)) })
	if c.keyless == nil {
		return keys
	}
	claimed := map[string]extent{}
	for _, key := range keys {
		claimed[key] = extent{}
	}
	for i, item := range *c.items(doc) {
		if keys[i] != "" {
			continue
		}
		k, ok := c.keyless(s, &item)
		for n := 1; ok && keys[i] == ""; n++ {
			key := s.ownKey(c.name, k.candidate(n))
			other, used := claimed[key]
			if e, stored := s.find(c.name, key); stored && !used {
				other, used = e.extent, true
			}
			if !used || other == (extent{k.ownerID, k.start, cmp.Or(k.end, other.end)}) {
				keys[i], claimed[key] = key, k.extent
			}
		}
	}
	return keys
}

// newKeyless returns a keyless with its owner and key set. The owner may be new in the same document.
func (s *setup) newKeyless(section api.ConfigSection, owner, when string) keyless {
	const maxOwnerLength = 32
	e, ok := s.find(section, owner)
	if !ok {
		e = entry{id: owner, key: owner}
	}
	key := notInKey.ReplaceAllString(strings.ToLower(shortened(e.key, maxOwnerLength)+"-"+when), "-")
	return keyless{extent: extent{ownerID: e.id}, key: key}
}

// shortened cuts a key that is too long, and ends it with a hash so that different keys stay different.
func shortened(key string, maxLength int) string {
	const hashed = 4
	if len(key) <= maxLength {
		return key
	}
	sum := sha256.Sum256([]byte(key))
	return fmt.Sprintf("%s-%x", strings.TrimSuffix(key[:maxLength-2*hashed-1], "-"), sum[:hashed])
}

// keylessInterval returns the keyless of a block or of time off, or false if the item lacks an owner or a start.
func (s *setup) keylessInterval(section api.ConfigSection, owner *string, start, end *civil.Moment, zone *time.Location) (keyless, bool) {
	if owner == nil || start == nil {
		return keyless{}, false
	}
	k := s.newKeyless(section, *owner, inKey(*start))
	// A time that does not exist is a fault once the item is merged.
	starts, _ := start.In(zone)
	k.start = starts.Truncate(time.Minute).Unix()
	if end != nil {
		ends, _ := end.EndIn(zone)
		k.end, k.ending = ends.Truncate(time.Minute).Unix(), "-to-"+inKey(*end)
	}
	return k, true
}

func inKey(m civil.Moment) string {
	if m.DateOnly {
		return m.String()
	}
	return m.Time.Format("2006-01-02-1504")
}

// revive unarchives an item that is written without a key: adding the same closure, block or time off again must take effect.
func revive(key *string, archived **bool) {
	if key == nil && *archived == nil {
		*archived = new(false)
	}
}
