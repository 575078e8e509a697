package server

import (
	"context"
	"errors"
	"slices"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/signup"
	signuppages "example.com/lattice/internal/signup/pages"
	"example.com/lattice/internal/signup/sampleclub"
)

// checkSignup reports mistakes in signup's settings, and those that are unsafe on a server that others can reach.
func (s *Server) checkSignup() error {
	c := s.config
	mistakes := []error{c.Signup.Check()}
	refuse := func(wrong bool, why string) {
		if wrong && s.public() && s.serves(tools.SignupEndpoint) {
			mistakes = append(mistakes, errors.New(why))
		}
	}
	refuse(slices.Contains(c.AllowOrigins, "*"), "--allow-origin: with *, any web page could have its visitors start signups, "+
		"each within a rate limit of their own; list the origins, or leave signup out of --endpoints")
	refuse(inTheClear(c.Signup.Stripe.BaseURL), "--stripe-url: Stripe's key would cross the network unencrypted; give an https:// address")
	refuse(inTheClear(c.Signup.Concierge.BaseURL),
		"--model-url: the model's key would cross the network unencrypted; give an https:// address")
	return errors.Join(mistakes...)
}

// mountSampleClub comes last, so that the sample is made with every product in place.
func (s *Server) mountSampleClub(ctx context.Context) error {
	return s.mountSample(ctx, sampleclub.Business, tools.ScheduleGet.Tool)
}

func (s *Server) mountSignup(context.Context) error {
	c := s.config
	if !c.HasBusinesses() {
		return nil
	}
	signuppages.MountAssistant(s.console, s.siteURL)
	signups, err := signup.New(signup.Config{
		Settings: c.Signup, Gate: s.Gate, Proxies: s.proxies, NewLimiter: s.newLimiter, SiteURL: s.siteURL,
	})
	if err != nil {
		return err
	}
	signups.Schedule(&s.jobs, s.mail) // Any replica may come to lead the jobs.
	if !s.serves(tools.SignupEndpoint) {
		return nil
	}
	s.Signups = signups
	s.mountEndpoint(tools.SignupEndpoint, s.Signups)
	if c.Signup.CardRequired {
		s.announce("Stripe webhook", s.BaseURL()+signuppages.WebhookPath)
	}
	if !s.local && !c.Signup.InviteOnly && (c.Legal.TermsFile == "" || c.Legal.PrivacyFile == "") {
		c.Log.Warn("people who sign up are asked to accept texts that you have not supplied: give --terms and --privacy")
	}
	if limits := c.Signup.Limits; s.public() && !c.Signup.InviteOnly && min(limits.RequestsPerMinute, limits.SignupsPerHour) == 0 {
		c.Log.Warn("one client can have any number of strangers mailed: give --signup-rate-limit and --signups-per-hour, " +
			"unless your proxy limits them")
	}
	return signuppages.Mount(s.console, s.Signups, c.Legal)
}
