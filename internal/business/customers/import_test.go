package customers_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	club "example.com/lattice/internal/check/clubtest"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

func TestImportTwice(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	first := club.Do(t, b, tools.CustomersImport, `{"csv":?}`,
		"Name,Email,Phone\nAda Quist,home@example.com,\nMax Quist,home@example.com,\nBo Lund,,030 5550 0111\nCy,,\nada quist,home@example.com,\n")
	second := club.Do(t, b, tools.CustomersImport, `{"csv":?}`,
		"\ufeffMembers, March 2027;;;\r\n\r\nNAME;EMAIL;PHONE;Tier\r\nAda Quist;home@example.com;5550 0222;Gold\r\nMax Quist;home@example.com;;\r\n;;;\r\nBo Lund;;+49 30 5550 0111;\r\nCy;;;\r\n")
	if got := fmt.Sprint(first, second); got != "{4 0 1 0 []} {0 1 3 0 [These columns are not imported: Tier.]}" {
		t.Errorf("the imports gave %s", got)
	}
	wantEveryone(t, b, "Ada Quist|home@example.com|5550 0222|", "Max Quist|home@example.com||", "Bo Lund||030 5550 0111|", "Cy|||")
}

func TestImportOtherProgramsExports(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for name, csv := range map[string]string{
		"an address book": "First Name,Middle Name,Last Name,Notes,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Value\nAda,,Quist,,Home,ada@example.com ::: ADA@example.com,+46 8 555 0111 ::: 112\n",
		"a mail program":  "First Name,Last Name,E-mail Address,Home Phone,Mobile Phone\nAda,Quist,mailto:ada@example.com,112,+46 8 555 0111\n",
		"a till":          "Last Name,First Name,Email Address,Phone Number,Memo\nQuist,Ada,ada@example.com,'+46 8 555 0111,\n",
		"a whole name":    "Full Name\tFirst Name\tEmail\tMobile\tPhone\nAda Quist\tAda\tada@example.com\tN/A\t\"=\"\"+46 8 555 0111\"\"\"\n",
		"a chat":          "```csv\nName,Email,Phone\nAda Quist,ada@example.com,+46 8 555 0111\n```\n",
		"German":          "Name;Vorname;E-Mail;Telefon\nQuist;Ada;ada@example.com;+46 8 555 0111\n",
		"Name, Surname":   "Name,Surname,Email,Tel.\nAda,Quist,ada@example.com,+46 8 555 0111\n",
	} {
		t.Run(name, func(t *testing.T) {
			b := s.NewBusiness(t)
			club.Do(t, b, tools.CustomersImport, `{"csv":?}`, csv)
			wantEveryone(t, b, "Ada Quist|ada@example.com|+46 8 555 0111|")
		})
	}
}

func TestImportNamesBadRows(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	refused := func(csv string) string {
		return club.Refused(t, b, problems.ErrImportInvalid, tools.CustomersImport, `{"csv":?}`, csv)
	}
	const csv = "Export\nname,email,phone,notes\nAda,ada@example.com,,\"two\nlines\"\nBo,bo at example,,\n,cy@example.com,,\nDi,,4.47701E+11,\n"
	club.Has(t, refused(csv), "3 of the file's 4 rows", "line 5, one email", "line 6, a name", "line 7, a whole phone")
	club.Has(t, refused("name,email\nAda,\n\"Bo,\nCy,\n"), "line 3")
	club.Has(t, refused("Ada,ada@example.com\nBo,bo@example.com\n"), "no header")
	club.Has(t, refused("name,email\n"), "no rows")
	club.Has(t, refused("name,email\n-----,\nAda,\n"), "line 2, a name")
	club.Has(t, refused("name\n"+strings.Repeat("Ada\n", 20_001)), "20001 rows")
	wantEveryone(t, b)

	out := club.Do(t, b, tools.CustomersImport, `{"csv":?,"skipBadRows":true}`, csv)
	if out.Added != 1 || out.Skipped != 3 {
		t.Errorf("skipping bad rows gave %+v", out)
	}
	club.Has(t, strings.Join(out.Warnings, "\n"), "Line 5 is left out: it needs ", "Line 6", "Line 7")
	wantEveryone(t, b, "Ada|ada@example.com||two\nlines")
}

func TestImportIsPreviewed(t *testing.T) {
	t.Parallel()
	b := club.Open(t)
	proposal := b.NewAgent(t).Propose(t, tools.CustomersImport.Tool, api.CustomersImportInput{CSV: crowd(300)})
	if len(proposal.Effects) != 21 {
		t.Errorf("a person is shown %d effects", len(proposal.Effects))
	}
	club.Has(t, proposal.Effects[0].Summary, "Add 300 customers")
	wantEveryone(t, b)
	club.Has(t, string(b.Approve(t, proposal.ID).Result), `"added":300`)
}

// crowd is a file of different people with made-up names.
func crowd(people int) string {
	random := rand.New(rand.NewPCG(1, uint64(people)))
	syllables := strings.Fields("an bel cor da el fen gra ha is jo kin lu mar ne ol pet ri son ta ur vi wen ya zo")
	word := func(length int) (w string) {
		for range length {
			w += syllables[random.IntN(len(syllables))]
		}
		return strings.ToUpper(w[:1]) + w[1:]
	}
	var csv strings.Builder
	csv.WriteString("First Name,Last Name,Email,Phone,Notes\n")
	for i := range people {
		first := word(2)
		fmt.Fprintf(&csv, "%s,%s,%s%d@example.com,+49 30 %08d,Joined in spring\n", first, word(3), first, i, random.IntN(1e8))
	}
	return csv.String()
}

// BenchmarkImport times 10,000 new customers, from the call to its durable commit.
func BenchmarkImport(b *testing.B) {
	s := servertest.Start(b, func(c *server.Config) { c.StateDir = pgtest.StateDir(b) })
	in := api.CustomersImportInput{CSV: crowd(10_000)}
	for b.Loop() {
		b.StopTimer()
		business := s.NewBusiness(b)
		b.StartTimer()
		if out := servertest.Do(b, business, tools.CustomersImport, in); out.Added != 10_000 {
			b.Fatalf("added %d", out.Added)
		}
	}
}
