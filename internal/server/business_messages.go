package server

import (
	"context"

	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/business/messages"
	"example.com/lattice/internal/business/pages/site"
)

// mountMessages sends the mail that businesses queue for their customers.
func (s *Server) mountMessages(context.Context) error {
	if !s.config.HasBusinesses() {
		return nil
	}
	from, err := mail.ParseFrom(s.config.MailFrom)
	if err != nil {
		return err
	}
	messages.Worker{
		DB: s.db, Sender: s.mail, From: from.Address, Now: s.config.Now,
		BookingLink:     func(slug, token string) string { return s.siteURL(slug) + site.BookingPath(token) },
		UnsubscribeLink: func(slug, token string) string { return s.siteURL(slug) + site.UnsubscribePath(token) },
	}.Register(&s.jobs)
	return nil
}
