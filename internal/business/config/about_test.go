package config_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/tool"
)

func TestAnAgentIsToldTheCurrencysDecimals(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	for code, want := range map[string]int{"IDR": 2, "COP": 2, "PKR": 2, "JPY": 0, "IQD": 3} {
		b := s.NewBusiness(t, func(n *account.NewTenant) { n.Currency = code })
		got, err := tool.Encode(servertest.DoJSON(t, b, tools.BusinessGet, `{}`))
		if err != nil || !strings.Contains(string(got), fmt.Sprintf(`"currencyDecimals":%d`, want)) {
			t.Errorf("in %s, business.get gives %s, %v", code, got, err)
		}
	}

	page := s.Get(t, "/docs/customers-and-money.md").Body
	listed := map[string]int{}
	for _, row := range regexp.MustCompile(`(?m)^\| (\d) \| ([A-Z, ]+) \|$`).FindAllStringSubmatch(page, -1) {
		for code := range strings.SplitSeq(row[2], ", ") {
			listed[code] = int(row[1][0] - '0')
		}
	}
	for i := range 26 * 26 * 26 {
		code := string([]byte{byte('A' + i/676), byte('A' + i/26%26), byte('A' + i%26)})
		if told, ok := listed[code]; ok && told != money.Digits(code) || !ok && money.Digits(code) != 2 {
			t.Errorf("the guide is wrong about %s, which has %d decimals", code, money.Digits(code))
		}
	}
}
