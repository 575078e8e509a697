package site

import (
	"net/http"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
)

// UnsubscribePath is the page of the link in a written message, within a site.
func UnsubscribePath(token string) string { return "/unsubscribe/" + token }

// resubscribeField is sent only by the button that undoes. Any other POST unsubscribes, as a mail program's does.
const resubscribeField = "resubscribe"

func showSubscription(v *visit) error {
	s, err := call(v, tools.CommunicationsGetSubscription, api.CommunicationsGetSubscriptionInput{Token: v.r.PathValue("token")})
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, subscriptionPage(v, s))
}

// setSubscription answers with the page itself, because RFC 8058 allows no redirect.
func setSubscription(v *visit) error {
	in := api.CommunicationsSetSubscriptionInput{Token: v.r.PathValue("token"), Subscribed: v.form.Has(resubscribeField)}
	s, err := call(v, tools.CommunicationsSetSubscription, in)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, subscriptionPage(v, s))
}
