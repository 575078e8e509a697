package records

import (
	"example.com/lattice/gen/api"
	"example.com/lattice/internal/tool"
)

// whyUnsent says what kept a message from going, or nothing if it went or may still.
func whyUnsent(m api.CommunicationsListItem) string {
	switch {
	case tool.Value(m.Failure) == api.CommunicationsListItemFailureAddress:
		return "The address was refused. Correct it for the customer and their bookings, and then send this again."
	case tool.Value(m.Failure) == api.CommunicationsListItemFailureServer:
		return "The mail server did not take it in a day of trying."
	case m.Status == api.CommunicationsListItemStatusOverQuota:
		return "Not sent: that day's quota of mail was used up."
	case m.Status == api.CommunicationsListItemStatusUnsubscribed:
		return "Not sent: they have unsubscribed from written messages."
	case m.Status == api.CommunicationsListItemStatusStranded:
		return "Not sent: the booking had lost its place."
	}
	return ""
}

func canResend(m api.CommunicationsListItem) bool {
	return m.Status == api.CommunicationsListItemStatusFailed || m.Status == api.CommunicationsListItemStatusOverQuota
}
