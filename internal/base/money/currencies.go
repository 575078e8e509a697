package money

import (
	"slices"
	"strings"
)

// minorUnits has the decimal places of each ISO 4217 currency that a country uses.
// x/text has CLDR's instead, which follow what shops print: none for IDR, where
// ISO 4217 and so every caller counts in hundredths.
var minorUnits = func() map[string]int {
	places := map[string]int{}
	for n, codes := range map[int]string{
		0: `BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF`,
		2: `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY COP CRC CUP CVE CZK
			DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD
			KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP
			PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH
			USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW ZWG`,
		3: `BHD IQD JOD KWD LYD OMR TND`,
	} {
		for code := range strings.FieldsSeq(codes) {
			places[code] = n
		}
	}
	return places
}()

// Known reports whether code is the ISO 4217 code, in capitals, of a currency in use.
func Known(code string) bool {
	_, known := minorUnits[code]
	return known
}

// Digits returns how many decimal places the currency's minor unit takes. An unknown one has the usual two.
func Digits(code string) int {
	if n, known := minorUnits[code]; known {
		return n
	}
	return 2
}

// WithDigits returns, in order, the currencies whose minor unit takes that many decimal places.
func WithDigits(n int) (codes []string) {
	for code, places := range minorUnits {
		if places == n {
			codes = append(codes, code)
		}
	}
	slices.Sort(codes)
	return codes
}
