package oauth

import (
	"cmp"
	"context"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/platform/wire"
)

const (
	maxRedirects = 20
	maxName      = 100
)

// profile is what is kept of all that a client may say of itself (RFC 7591).
type profile struct {
	Name         string   `json:"client_name"`
	RedirectURIs []string `json:"redirect_uris"`
	AuthMethod   string   `json:"token_endpoint_auth_method"`
}

// settle checks the redirects, and makes the name one short line that reads as it is written.
func (p *profile) settle() *refusal {
	if len(p.RedirectURIs) == 0 || len(p.RedirectURIs) > maxRedirects {
		return invalidRedirectURI.because("redirect_uris must list 1 to %d addresses.", maxRedirects)
	}
	for i, address := range p.RedirectURIs {
		if _, err := parseRedirect(address); err != nil {
			return invalidRedirectURI.because("redirect_uris[%d] must %v.", i, err)
		}
	}
	name := strings.Join(strings.FieldsFunc(p.Name, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Bidi_Control)
	}), " ")
	if runes := []rune(name); len(runes) > maxName {
		name = string(runes[:maxName-1]) + "…"
	}
	p.Name = cmp.Or(name, "Unnamed client")
	return nil
}

// decodeMetadata reads a client's JSON, and passes over the members that it does not know.
func decodeMetadata[T any](data []byte) (metadata T, why *refusal) {
	err := json.Unmarshal(data, &metadata)
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok && wrong.JSONPointer != "" {
		return metadata, invalidClientMetadata.because("The value at %.100s has the wrong type.", wrong.JSONPointer)
	}
	if err != nil {
		return metadata, invalidClientMetadata.because("The metadata must be one JSON object, in UTF-8, with no key twice.")
	}
	return metadata, nil
}

type registration struct {
	profile
	ID            string   `json:"client_id"`
	IssuedAt      int64    `json:"client_id_issued_at"`
	Secret        string   `json:"client_secret,omitzero"`
	SecretExpiry  *int64   `json:"client_secret_expires_at,omitzero"`
	GrantTypes    []string `json:"grant_types"`
	ResponseTypes []string `json:"response_types"`
}

// register gives every client the same grant types, whichever it asks for.
func (s *server) register(w http.ResponseWriter, r *http.Request) error {
	buffer := wire.NewBuffer()
	defer buffer.Release()
	body, err := buffer.ReadJSON(w, r, maxBody)
	if err != nil {
		return err
	}
	asked, why := decodeMetadata[profile](body)
	if why = cmp.Or(why, asked.settle()); why != nil {
		return why
	}
	if asked.AuthMethod = cmp.Or(asked.AuthMethod, authBasic); !slices.Contains(authMethods, asked.AuthMethod) {
		return invalidClientMetadata.because("token_endpoint_auth_method must be one of %s.", strings.Join(authMethods, ", "))
	}

	now := s.Gate.Now()
	made := registration{profile: asked, ID: id.New("cl"), IssuedAt: now.Unix(), GrantTypes: grantTypes, ResponseTypes: responseTypes}
	row := db.OAuthClientSaveParams{ID: made.ID, Name: made.Name, RedirectUris: made.RedirectURIs, KeptUntil: now.Add(UnusedClientLifetime)}
	if made.AuthMethod != authNone {
		const never int64 = 0
		made.Secret, made.SecretExpiry = id.Secret("lcs"), new(never)
		row.SecretHash = id.Hash(made.Secret)
	}
	if err := s.queries().OAuthClientSave(r.Context(), row); err != nil {
		return err
	}
	wire.Send(w, http.StatusCreated, wire.JSON, wire.Marshal(made))
	return nil
}

var errUnknownClient = invalidClient.because("This client is not registered, or its registration has expired. It must register again.")

// storedClient returns a registration, or the last copy of a metadata document.
func (s *server) storedClient(ctx context.Context, clientID string) (db.OauthClient, error) {
	if clientID == "" {
		return db.OauthClient{}, invalidClient.because("client_id is missing.")
	}
	if !ui.IsText(clientID) {
		return db.OauthClient{}, errUnknownClient
	}
	client, err := s.queries().OAuthClientGet(ctx, clientID)
	if errors.Is(err, pgx.ErrNoRows) {
		return client, errUnknownClient
	}
	return client, err
}

// authenticate returns the id of the client that sent a form. One that has a
// secret may send it either way, since clients do not all keep to the way they registered.
func (s *server) authenticate(r *http.Request, form url.Values) (string, error) {
	clientID, secret := form.Get("client_id"), form.Get("client_secret")
	if user, password, sent := r.BasicAuth(); sent {
		// Each half is form-encoded (RFC 6749, section 2.3.1). A broken one is empty, and fails below.
		user, _ = url.QueryUnescape(user)
		if clientID != "" && clientID != user {
			return "", invalidClient.because("client_id differs from the one in the Authorization header.")
		}
		clientID = user
		secret, _ = url.QueryUnescape(password)
	}
	client, err := s.storedClient(r.Context(), clientID)
	if err == nil && client.SecretHash != nil && subtle.ConstantTimeCompare(client.SecretHash, id.Hash(secret)) != 1 {
		return "", invalidClient.because("The client's secret is missing or wrong.")
	}
	return client.ID, err
}
