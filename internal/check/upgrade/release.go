// Package upgrade holds no product code. Its tests open what each released
// Lattice left behind: testdata has a folder for each, which record made.
package upgrade

import (
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// The files in a release's folder.
const (
	BackupFile   = "lattice.dump"
	ReleaseFile  = "release.json"
	ReadsFile    = "reads.json"
	DocumentFile = "tenant.yaml"
	BrandFolder  = "knowledge"
)

// BaseURL is the address that every recorded server built its links from. Nothing connects to it.
const BaseURL = "http://localhost:8080"

// The businesses in a backup. Each slug also names its owner's key in Release.Keys.
const (
	Harbour   = "harbour"
	Vancouver = "vancouver"
)

// Release is what people and their agents held when a backup was made. Links are paths.
type Release struct {
	// At is the moment of the backup.
	At time.Time `json:"at"`
	// Keys holds the bearers that worked, by the name that a Call gives.
	Keys       map[string]string `json:"keys"`
	RevokedKey string            `json:"revokedKey"`
	// OAuthClient has been given RefreshToken.
	OAuthClient  string `json:"oauthClient"`
	RefreshToken string `json:"refreshToken"`
	// Session is the cookie of Harbour's owner, and SignInLink an unused link of its manager's.
	Session    string `json:"session"`
	SignInLink string `json:"signInLink"`
	// Invited is on Harbour's team, and has never signed in.
	Invited string `json:"invited"`
	// Pages holds what no tool reads, as the owner's browser was shown it.
	Pages []Page `json:"pages"`

	// Waiting holds the ids of Harbour's proposals that nobody has decided.
	Waiting []string `json:"waiting"`
	// Retry is a change that was made, with its idempotency key.
	Retry Call `json:"retry"`
	// BookingLink was mailed for the booking of that id.
	BookingLink string `json:"bookingLink"`
	BookingID   string `json:"bookingId"`
	// Queued is the mail that had not left, and Reminder one that is due at ReminderAt.
	Queued     []Mail    `json:"queued"`
	Reminder   Mail      `json:"reminder"`
	ReminderAt time.Time `json:"reminderAt"`

	// FormerSite is the address that the business at MovedSite had as a demo.
	FormerSite string `json:"formerSite"`
	MovedSite  string `json:"movedSite"`
	// Unconfirmed has a live demo. Unpaid was confirmed, and was sent to a payment page.
	Unconfirmed Signup `json:"unconfirmed"`
	Unpaid      Signup `json:"unpaid"`
}

// Call is a request to a tool's REST twin, and what it was answered.
type Call struct {
	// Key is a name in Release.Keys, or empty for no bearer.
	Key            string         `json:"key,omitzero"`
	Path           string         `json:"path"`
	Arguments      jsontext.Value `json:"arguments"`
	IdempotencyKey string         `json:"idempotencyKey,omitzero"`
	Answer         jsontext.Value `json:"answer"`
}

// Page is a page, and some of the records' words on it.
type Page struct {
	Path  string   `json:"path"`
	Shows []string `json:"shows"`
}

// Mail is a message, by its recipient and some words of its text.
type Mail struct {
	To   string `json:"to"`
	Says string `json:"says"`
}

// Signup is a signup under way.
type Signup struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	Slug  string `json:"slug"`
	// Link was mailed to the owner, and Cookie given to the browser that confirmed there.
	Link   string `json:"link"`
	Cookie string `json:"cookie,omitzero"`
}
