package ratelimit

import (
	"net/http"
	"strings"
	"testing"
)

func TestClient(t *testing.T) {
	proxies, err := ParseProxies([]string{"10.0.0.0/8", " ::1", "::ffff:172.16.0.0/108"})
	if err != nil {
		t.Fatal(err)
	}
	cases := []struct {
		why, remote string
		forwarded   []string
		want        string
	}{
		{"IPv4", "192.0.2.1:4000", nil, "192.0.2.1"},
		{"IPv4 on an IPv6 socket", "[::ffff:192.0.2.1]:4000", nil, "192.0.2.1"},
		{"IPv6 by /64", "[2001:db8:1:2:3:4:5:6]:4000", nil, "2001:db8:1:2::/64"},
		{"a stranger's header", "192.0.2.1:4000", []string{"198.51.100.7"}, "192.0.2.1"},
		{"a proxy's header", "10.0.0.1:4000", []string{"198.51.100.7"}, "198.51.100.7"},
		{"a proxy listed in IPv6's form", "172.16.0.1:4000", []string{"198.51.100.7"}, "198.51.100.7"},
		{"a claim before the proxy's entry", "10.0.0.1:4000", []string{"203.0.113.9, 198.51.100.7"}, "198.51.100.7"},
		{"two proxies, two lines", "[::1]:4000", []string{"203.0.113.9", "198.51.100.7,10.1.1.1"}, "198.51.100.7"},
		{"a forwarded port", "10.0.0.1:4000", []string{"[2001:db8::1]:443"}, "2001:db8::/64"},
		{"nonsense counts against the proxy", "10.0.0.1:4000", []string{"198.51.100.7, unknown"}, "10.0.0.1"},
		{"a proxy's own request", "10.0.0.1:4000", nil, "10.0.0.1"},
	}
	for _, c := range cases {
		r := &http.Request{RemoteAddr: c.remote, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		if got := proxies.Client(r); got != c.want {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}

func TestParseProxiesNamesABadEntry(t *testing.T) {
	if _, err := ParseProxies([]string{"10.0.0.1", "proxy.internal"}); err == nil || !strings.Contains(err.Error(), `"proxy.internal"`) {
		t.Errorf("got %v", err)
	}
}
