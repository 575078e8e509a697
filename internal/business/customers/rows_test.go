package customers

import (
	"testing"

	"example.com/lattice/gen/db"
)

// Whatever file can be read, importing it a second time adds nobody.
func FuzzImportTwice(f *testing.F) {
	f.Add("name,email,phone\nAda,a@example.com,\nAda,,1\nAda,a@example.com,1\nAda,b@example.com,1\nAda,,\n")
	f.Add("Title\nFirst name;Surname;Tel;Notes\nBo;Lund;'1;x\nBo;Lund;none;y\n")
	f.Fuzz(func(t *testing.T, csv string) {
		numbers := phones{region: "DE", parsed: map[string]number{}}
		file, err := readFile(csv, numbers)
		if err != nil {
			return
		}
		var known []db.Customer
		for _, e := range compare(numbers, nil, file.people).added {
			e.is.ID = "cus_1"
			known = append(known, e.is)
		}
		if again := compare(numbers, known, file.people); len(again.added) > 0 {
			t.Errorf("the second import adds %+v", again.added[0].is)
		}
	})
}
