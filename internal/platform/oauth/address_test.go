package oauth

import (
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"
)

// Nothing here is dialled: the check is a function of the address.
func TestIsPublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: `1.1.1.1 100.63.255.255 100.128.0.0 172.32.0.1 198.20.0.1 223.255.255.255 ::ffff:1.1.1.1 2606:4700::1 2001:200::1`,
		false: `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.8
			192.0.2.1 192.88.99.1 192.168.1.1 198.19.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
			:: ::1 ::10.0.0.1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 64:ff9b::a00:1 100::1 2001::1 2001:db8::1 2001:db8::1%eth0 2002:a00:1:: 3fff::1
			fc00::1 fd00::1 fe80::1 fe80::1%eth0 fec0::1 ff02::1`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if isPublic(netip.MustParseAddr(address)) != want {
				t.Errorf("isPublic(%s) should be %t", address, want)
			}
		}
	}
}

func TestTheDefaultClientChecksWhatItDials(t *testing.T) {
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the request arrived") }))
	defer own.Close()
	response, err := newDocumentClient(nil).Get(own.URL)
	if err == nil {
		response.Body.Close()
	}
	if err == nil || !strings.Contains(err.Error(), "not a public address") {
		t.Errorf("got %v", err)
	}
}

func TestFreshness(t *testing.T) {
	for header, want := range map[string]time.Duration{
		"": 5 * time.Minute, "public, Max-Age=60": time.Minute, "max-age=60, no-store": 0, "no-cache": 0,
		"max-age=-1": 0, "max-age=soon": 0, "max-age=99999999999999999999": time.Hour,
	} {
		if got := freshness(http.Header{"Cache-Control": {header}}); got != want {
			t.Errorf("%q is fresh for %v, want %v", header, got, want)
		}
	}
}

var (
	goodRedirects = []string{
		"https://a.example/cb", "https://a.example:8443/cb?x=1", "http://localhost/cb", "http://127.0.0.1:4000", "http://[::1]:4000/cb",
		"cursor://editor/cb", "com.example.desk:/cb",
	}
	badRedirects = []string{
		"", "/cb", "//a.example/cb", "javascript:alert(1)", "JavaScript://a.example/%0Aalert(1)",
		" javascript:x", "java\tscript:x", "data:text/html,x",
		"file:///tmp/x", "blob:https://a.example/x", "http://a.example/cb", "http://localhost.a.example/", "http://127.0.0.1.a.example/",
		"http://localhost@a.example/", `https://a.example\@b.example/`, "https://a.example/cb#", "https:a.example", "https:///a.example",
		"https://аpple.example/", "https://%D0%B0pple.example/", "http://[::1%25lo]/", "https://a.example/" + strings.Repeat("x", maxURL),
	}
)

func TestParseRedirect(t *testing.T) {
	for want, addresses := range map[bool][]string{true: goodRedirects, false: badRedirects} {
		for _, address := range addresses {
			if _, err := parseRedirect(address); (err == nil) != want {
				t.Errorf("%q: %v", address, err)
			}
		}
	}
}

func TestRedirectMatches(t *testing.T) {
	for _, c := range []struct {
		registered, asked string
		want              bool
	}{
		{"http://127.0.0.1/cb", "http://127.0.0.1:5000/cb", true},
		{"http://localhost:4000/cb", "http://localhost:5000/cb", true},
		{"http://[::1]:4000/cb", "http://[::1]/cb", true},
		{"http://localhost:4000/cb", "http://127.0.0.1:4000/cb", false},
		{"http://localhost:4000/cb", "http://localhost:4000/cb/", false},
		{"http://localhost:4000/cb", "http://localhost:4000/cb?x=1", false},
		{"https://localhost/cb", "http://localhost/cb", false},
		{"https://a.example/cb", "https://a.example:8443/cb", false},
		{"https://a.example/cb", "https://a.example/cb/../x", false},
		{"https://a.example/cb", "https://a.example/CB", false},
		{"app://localhost:1/cb", "app://localhost:2/cb", false},
	} {
		if asked, err := parseRedirect(c.asked); err != nil || asked.matches(c.registered) != c.want {
			t.Errorf("%s against %s should be %t (%v)", c.asked, c.registered, c.want, err)
		}
	}
}

// Whatever is accepted gets its answer, at the destination that the person was shown.
func FuzzRedirect(f *testing.F) {
	for _, address := range append(goodRedirects, badRedirects...) {
		f.Add(address)
	}
	f.Fuzz(func(t *testing.T, address string) {
		to, err := parseRedirect(address)
		if err != nil {
			return
		}
		sent, err := url.Parse(to.with(url.Values{"code": {"c"}}))
		if err != nil || !strings.HasSuffix(sent.RawQuery, "code=c") || (redirect{url: sent}).destination() != to.destination() {
			t.Errorf("the answer for %q goes to %v (%v)", address, sent, err)
		}
	})
}
