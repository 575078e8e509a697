package place

import (
	"strings"
	"sync"
)

var zoneCountries = sync.OnceValue(func() map[string]string {
	byZone := map[string]string{}
	for line := range strings.Lines(countries + "\n" + towns) {
		columns := strings.Split(line, "|")
		if len(columns) != 4 || line[0] == '#' {
			continue
		}
		if zone := strings.Trim(columns[1], " ?"); byZone[zone] == "" {
			byZone[zone] = strings.TrimSpace(columns[0])
		}
	}
	return byZone
})

// CountryOf returns the ISO 3166 code of a time zone's country, or "" for a zone such as UTC.
func CountryOf(zone string) string { return zoneCountries()[zone] }
