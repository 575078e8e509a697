package civil

import (
	"archive/zip"
	"bytes"
	_ "embed" // The zones, which `make zones` refreshes.
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"
)

// Zones is one release of the IANA time zone database.
type Zones struct {
	// Version is such as 2026f. A later one sorts after an earlier one.
	Version string
	// Zip has a TZif file for each zone.
	Zip []byte

	files  func() (*zip.Reader, error)
	loaded sync.Map // name → *time.Location
}

var (
	//go:embed zoneinfo/version
	embeddedVersion string
	//go:embed zoneinfo/zoneinfo.zip
	embeddedZip []byte

	// CurrentZones is the only source of rules for local times. time.LoadLocation
	// prefers the machine's, which may be years old and differ between replicas.
	CurrentZones = NewZones(embeddedVersion, embeddedZip)
)

// ErrUnknownZone says what was expected in place of a name that is no zone.
var ErrUnknownZone = errors.New("an IANA time zone such as Europe/Berlin")

// NewZones returns the zones in a zip file, which is read when one is first asked for.
func NewZones(version string, data []byte) *Zones {
	files := sync.OnceValues(func() (*zip.Reader, error) { return zip.NewReader(bytes.NewReader(data), int64(len(data))) })
	return &Zones{Version: version, Zip: data, files: files}
}

// Load returns the zone of that name, reading each one once.
func (z *Zones) Load(name string) (*time.Location, error) {
	if zone, ok := z.loaded.Load(name); ok {
		return zone.(*time.Location), nil
	}
	files, err := z.files()
	if err != nil {
		return nil, fmt.Errorf("read the time zone rules %s: %w", z.Version, err)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, ErrUnknownZone
	}
	zone, err := time.LoadLocationFromTZData(name, data)
	if err != nil {
		return nil, fmt.Errorf("read %s in the time zone rules %s: %w", name, z.Version, err)
	}
	z.loaded.Store(name, zone)
	return zone, nil
}

// Names returns the name of every zone, in order.
func (z *Zones) Names() (names []string, err error) {
	files, err := z.files()
	if err != nil {
		return nil, err
	}
	for _, file := range files.File {
		names = append(names, file.Name)
	}
	return names, nil
}

// LoadZone returns the IANA time zone of that name, with its current rules.
func LoadZone(name string) (*time.Location, error) { return CurrentZones.Load(name) }

// Offsets lists a zone's seconds east of UTC from first to last, each with the instant from which it holds.
func Offsets(zone *time.Location, first, last time.Time) (since []time.Time, seconds []int) {
	for t := first.In(zone); !t.IsZero() && !t.After(last); {
		_, offset := t.Zone()
		since, seconds = append(since, t), append(seconds, offset)
		_, end := t.ZoneBounds()
		if !end.IsZero() && !end.After(t) {
			// Where a zone's rule stands for its history, a leap year's last period ends a day early.
			end = t.Add(24 * time.Hour)
		}
		t = end
	}
	return since, seconds
}

// InZone returns an optional instant in that zone.
func InZone(t *time.Time, zone *time.Location) *time.Time {
	if t == nil {
		return nil
	}
	return new(t.In(zone))
}
