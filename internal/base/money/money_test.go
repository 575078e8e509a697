package money

import "testing"

func TestFormat(t *testing.T) {
	for _, c := range []struct {
		minor      int
		code, want string
	}{
		{1500, "JPY", "¥1,500"}, {1500, "USD", "$15.00"}, {1500, "KWD", "1.500 KWD"},
		{5, "EUR", "€0.05"}, {-123456789, "GBP", "-£1,234,567.89"}, {0, "AUD", "$0.00"}, {1500, "VES", "15.00 VES"}, {99900, "SEK", "999.00 SEK"},
		{150000, "IDR", "1,500.00 IDR"}, {1500, "IQD", "1.500 IQD"}, {1500, "RSD", "15.00 RSD"}, {1500, "ISK", "1,500 ISK"},
	} {
		if got := Format(c.minor, c.code); got != c.want {
			t.Errorf("Format(%d, %s) = %s, want %s", c.minor, c.code, got, c.want)
		}
	}
}

func TestKnown(t *testing.T) {
	for code, want := range map[string]bool{
		"USD": true, "KWD": true, "VES": true, "usd": false, "XXX": false, "DEM": false, "XAU": false, "ABC": false, "": false,
	} {
		if Known(code) != want {
			t.Errorf("Known(%q) is not %t", code, want)
		}
	}
}

func TestParse(t *testing.T) {
	for code, cases := range map[string]map[string]int{
		"USD": {
			"15": 1500, " 15.5 ": 1550, "15,50": 1550, ".5": 50, "$1,500.00": 150000,
			"1,500": 150000, "-$5": -500, "usd 5": 500, "1,234,567": 123456700,
		},
		"EUR": {"1.500,00 €": 150000, "1\u202f500,5": 150050, "1'500.00": 150000, "−3": -300},
		"JPY": {"¥1,500": 1500, "1.500": 1500, "1500.00": 1500},
		"KWD": {"1.500 KWD": 1500, "1,5": 1500, "1,500.250": 1500250},
		"INR": {"₹1,50,000": 15000000},
	} {
		for text, want := range cases {
			if got, err := Parse(text, code); got != want || err != nil {
				t.Errorf("Parse(%q, %s) = %d, %v; want %d", text, code, got, err, want)
			}
		}
	}
	for code, texts := range map[string][]string{
		"USD": {"", "$", ".", "ten", "1.500", "15.005", "0,500,000", "1,5,0", "€5", "1$5", "1e3", "--5", "1.2.3", "99999999999999999999"},
		"JPY": {"15.5"},
		"KWD": {"1,500"},
	} {
		for _, text := range texts {
			if got, err := Parse(text, code); err == nil {
				t.Errorf("Parse(%q, %s) = %d, want a refusal", text, code, got)
			}
		}
	}
}

// Whatever is read is written, both ways, as something that reads the same.
func FuzzParse(f *testing.F) {
	f.Add("$1,500.00")
	f.Add("-1 500,5")
	f.Fuzz(func(t *testing.T, text string) {
		for _, code := range []string{"USD", "JPY", "KWD", "SEK"} {
			minor, err := Parse(text, code)
			if err != nil {
				continue
			}
			for _, written := range []string{Format(minor, code), Decimal(minor, code)} {
				if again, err := Parse(written, code); again != minor || err != nil {
					t.Errorf("%q in %s is %d, written %q, read again as %d, %v", text, code, minor, written, again, err)
				}
			}
		}
	})
}
