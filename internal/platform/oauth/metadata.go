package oauth

import (
	"example.com/lattice/gen/api"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/platform/wire"
)

// The values of the protocol's parameters that this server knows.
const (
	grantCode    = "authorization_code"
	grantRefresh = "refresh_token"
	responseCode = "code"
	challengeSHA = "S256"
	authNone     = "none"
	authBasic    = "client_secret_basic"
	authPost     = "client_secret_post"
)

var (
	grantTypes    = []string{grantCode, grantRefresh}
	responseTypes = []string{responseCode}
	authMethods   = []string{authNone, authBasic, authPost}
)

const docsPath = "/docs/oauth"

// describeResource returns the document of RFC 9728.
func (s *server) describeResource() []byte {
	return wire.Marshal(struct {
		Resource      string   `json:"resource"`
		Name          string   `json:"resource_name"`
		Servers       []string `json:"authorization_servers"`
		Scopes        []string `json:"scopes_supported"`
		BearerMethods []string `json:"bearer_methods_supported"`
		Documentation string   `json:"resource_documentation"`
	}{
		Resource: s.resource(), Name: api.ServiceName, Servers: []string{s.Edge.BaseURL},
		Scopes: gate.Scopes, BearerMethods: []string{"header"}, Documentation: s.Edge.BaseURL + docsPath,
	})
}

// describeServer returns the document of RFC 8414.
func (s *server) describeServer() []byte {
	base := s.Edge.BaseURL
	return wire.Marshal(struct {
		Issuer           string   `json:"issuer"`
		Authorize        string   `json:"authorization_endpoint"`
		Token            string   `json:"token_endpoint"`
		Register         string   `json:"registration_endpoint"`
		Revoke           string   `json:"revocation_endpoint"`
		Documentation    string   `json:"service_documentation"`
		Scopes           []string `json:"scopes_supported"`
		ResponseTypes    []string `json:"response_types_supported"`
		ResponseModes    []string `json:"response_modes_supported"`
		GrantTypes       []string `json:"grant_types_supported"`
		TokenAuth        []string `json:"token_endpoint_auth_methods_supported"`
		RevokeAuth       []string `json:"revocation_endpoint_auth_methods_supported"`
		ChallengeMethods []string `json:"code_challenge_methods_supported"`
		SendsIssuer      bool     `json:"authorization_response_iss_parameter_supported"`
		ReadsDocuments   bool     `json:"client_id_metadata_document_supported"`
	}{
		Issuer: base, Authorize: base + AuthorizePath, Token: base + TokenPath, Register: base + RegisterPath,
		Revoke: base + RevokePath, Documentation: base + docsPath,
		Scopes: gate.Scopes, ResponseTypes: responseTypes, ResponseModes: []string{"query"}, GrantTypes: grantTypes,
		TokenAuth: authMethods, RevokeAuth: authMethods, ChallengeMethods: []string{challengeSHA},
		SendsIssuer: true, ReadsDocuments: true,
	})
}
