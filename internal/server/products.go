package server

import (
	"example.com/lattice/internal/signup"
	signuppages "example.com/lattice/internal/signup/pages"
)

// products is what this service adds to the platform, in the order of mounting.
// Each has its files here, whose names begin with its own.
var products = []product{
	{mount: (*Server).mountKnowledge},
	{mount: (*Server).mountBusiness, check: (*Server).checkBusiness},
	{mount: (*Server).mountSignup, check: (*Server).checkSignup},
	{mount: (*Server).mountSampleClub},
}

// ProductConfig is the products' part of a Config.
type ProductConfig struct {
	// Knowledge is a folder of brand files. Empty means the samples.
	Knowledge string
	// SiteDomain, unless it is empty, gives each business's booking site the host SLUG.SiteDomain.
	SiteDomain string

	Signup signup.Settings
	Legal  signuppages.Legal
}

// Products is what the products have mounted, for each other and for tests.
type Products struct {
	// siteURL gives a booking site's address, with no slash at its end. It is set when the server has businesses.
	siteURL func(slug string) string
	// Signups is set when the signup endpoint is served.
	Signups *signup.Service
}

// addedAsNeeded names the records that a change adds only if they are missing. See proposal.New.
var addedAsNeeded = []string{"customer"}
