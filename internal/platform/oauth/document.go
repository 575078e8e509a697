package oauth

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/ratelimit"
)

const (
	fetchTime = 5 * time.Second
	// usualFreshness is how long a document is reused when its server does not say.
	usualFreshness = 5 * time.Minute
	maxFreshness   = time.Hour
)

// document is a client ID metadata document: a client's id is the URL where it describes itself.
type document struct {
	profile
	ID     string `json:"client_id"`
	Secret string `json:"client_secret"`
	// AuthMethods, where it is given, makes AuthMethod only the client's first choice.
	AuthMethods []string `json:"token_endpoint_auth_methods_supported"`
}

func isDocumentID(clientID string) bool { return strings.Contains(clientID, "://") }

func newDocumentClient(transport http.RoundTripper) *http.Client {
	if transport == nil {
		transport = publicTransport()
	}
	return &http.Client{
		Transport: transport, Timeout: fetchTime,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// documentClient returns the client that a URL describes, and fetches it for
// that person unless there is a fresh copy. A failure is not remembered.
func (s *server) documentClient(ctx context.Context, clientID, person string) (db.OauthClient, error) {
	now := s.Gate.Now()
	client, err := s.storedClient(ctx, clientID)
	if err != nil && !errors.Is(err, errUnknownClient) || err == nil && client.FreshUntil.After(now) {
		return client, err
	}
	if err := ratelimit.Check(ctx, s.fetches, person, now); err != nil {
		return client, err
	}
	doc, freshness, why := fetchDocument(ctx, s.documents, clientID)
	if why != nil {
		return client, why
	}
	client = db.OauthClient{
		ID: clientID, Name: doc.Name, RedirectUris: doc.RedirectURIs,
		FreshUntil: new(now.Add(freshness)), KeptUntil: now.Add(UnusedClientLifetime),
	}
	return client, s.queries().OAuthClientSave(ctx, db.OAuthClientSaveParams(client))
}

func checkDocumentID(clientID string) error {
	u, err := parseURL(clientID)
	if err != nil {
		return err
	}
	segments := strings.Split(u.Path, "/")
	if u.Scheme != "https" || u.Hostname() == "" || u.Path == "" || slices.Contains(segments, ".") || slices.Contains(segments, "..") {
		return errors.New("be an https URL with a path that has no . or .. in it")
	}
	return nil
}

func fetchDocument(ctx context.Context, client *http.Client, clientID string) (document, time.Duration, *refusal) {
	if err := checkDocumentID(clientID); err != nil {
		return document{}, 0, invalidClient.because("client_id must %v.", err)
	}
	// The cause is not told apart, or the page would show which private names exist.
	unreachable := invalidClient.because("The client's metadata document could not be fetched. It must be at a public address, "+
		"have a valid certificate, and arrive within %v.", fetchTime)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, clientID, nil)
	if err != nil {
		return document{}, 0, unreachable
	}
	request.Header.Set("Accept", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return document{}, 0, unreachable
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxBody+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return document{}, 0, invalidClient.because("The client's metadata document came with HTTP %d, not 200. Redirects are not followed.",
			response.StatusCode)
	case err != nil:
		return document{}, 0, unreachable
	case len(body) > maxBody:
		return document{}, 0, invalidClient.because("The client's metadata document is over the limit of %d KiB.", maxBody>>10)
	}
	doc, why := decodeMetadata[document](body)
	if why = cmp.Or(why, doc.check(clientID)); why != nil {
		return document{}, 0, invalidClient.because("The client's metadata document cannot be used. %s", why.Description)
	}
	return doc, freshness(response.Header), nil
}

func (d *document) check(clientID string) *refusal {
	switch {
	case d.ID != clientID:
		return invalidClientMetadata.because("Its client_id must be its own URL.")
	case d.Secret != "" || cmp.Or(d.AuthMethod, authNone) != authNone && !slices.Contains(d.AuthMethods, authNone):
		return invalidClientMetadata.because("It must allow the token endpoint authentication method none, and have no client_secret.")
	}
	return d.settle()
}

// freshness is how long a reply lets itself be reused, within this server's own bound.
func freshness(header http.Header) time.Duration {
	fresh := usualFreshness
	for directive := range strings.SplitSeq(strings.ToLower(strings.Join(header.Values("Cache-Control"), ",")), ",") {
		switch name, value, _ := strings.Cut(strings.TrimSpace(directive), "="); name {
		case "no-store", "no-cache":
			return 0
		case "max-age":
			// Nonsense reads as 0, and a number too large as the largest.
			seconds, _ := strconv.ParseUint(value, 10, 32)
			fresh = min(time.Duration(seconds)*time.Second, maxFreshness)
		}
	}
	return fresh
}
