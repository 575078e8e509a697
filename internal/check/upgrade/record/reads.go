package main

import (
	"maps"
	"slices"
	"strings"

	"example.com/lattice/internal/check/upgrade"
)

func (r *recorder) read(key, path, format string, args ...any) answer {
	call := newCall(key, path, format, args...)
	got := r.ask(&call)
	r.reads = append(r.reads, call)
	return got
}

func (r *recorder) readEverything() {
	for i := range r.reads {
		r.ask(&r.reads[i])
	}
	for _, key := range slices.Sorted(maps.Keys(r.Keys)) {
		r.read(key, capabilities+"grant.get", `{}`)
	}
	for _, key := range []string{harbour, upgrade.Vancouver, "finished"} {
		r.readSetup(key)
		r.readTrade(key)
	}
	r.readTrade("narrowed")
	r.read("sandbox", capabilities+"proposals.list", `{}`)

	for _, tool := range []string{"get_product_overview", "compare_paths", "get_source_conflicts", "get_next_steps"} {
		r.read("", "/api/v1/"+tool, `{}`)
	}
	r.Pages = append(r.Pages, upgrade.Page{Path: r.BookingLink, Shows: []string{"Court hire", "10:00"}})
	for _, page := range r.Pages {
		body := r.browse(r.Session, page.Path, nil).body
		for _, words := range page.Shows {
			if !strings.Contains(body, words) {
				panic(page.Path + " does not show " + words)
			}
		}
	}
}

func (r *recorder) readSetup(key string) {
	for _, capability := range []string{"business.get", "hours.get"} {
		r.read(key, capabilities+capability, `{}`)
	}
	for _, capability := range []string{"locations.list", "resources.list", "staff.list", "forms.list", "config.export"} {
		r.read(key, capabilities+capability, `{"includeArchived": true}`)
	}
	r.readEach(key, "catalog.get_offer", r.read(key, capabilities+"catalog.list_offers", `{"includeArchived": true}`).at("items"))
}

func (r *recorder) readTrade(key string) {
	read := func(capability, format string, args ...any) answer {
		return r.read(key, capabilities+capability, format, args...)
	}
	from, to := day(-1), day(28)
	r.readEach(key, "bookings.get", read("bookings.list", `{"from": %q, "to": %q}`, from, to).at("items"))
	r.readEach(key, "bookings.get", read("bookings.list", `{"from": %q, "to": %q, "status": "cancelled"}`, from, to).at("items"))
	r.readEach(key, "orders.get", read("orders.list", `{}`).at("items"))
	r.readEach(key, "customers.get", read("customers.search", `{"limit": 20}`).at("results"))
	r.readEach(key, "proposals.get", read("proposals.list", `{"limit": 50}`).at("items"))
	for _, session := range read("sessions.list", `{"from": %q, "to": %q, "includeCancelled": true}`, from, to).at("items").list() {
		read("attendance.list", `{"session": %q}`, session.text("id"))
	}
	for week := range 4 {
		read("schedule.get", `{"date": %q, "days": 7}`, day(7*week))
	}
	read("forms.list_responses", `{}`)
	read("communications.list", `{"limit": 50}`)
	read("reports.summary", `{"from": %q, "to": %q}`, from, to)
	// What is taken shows in what is left.
	switch key {
	case harbour:
		read("availability.search", `{"offer": "lesson", "from": %q, "to": %[1]q}`, day(5))
	case upgrade.Vancouver:
		read("availability.search", `{"offer": "cut", "from": %q, "to": %[1]q}`, day(12))
	}
}

func (r *recorder) readEach(key, capability string, list answer) {
	for _, item := range list.list() {
		r.read(key, capabilities+capability, `{"id": %q}`, item.text("id"))
	}
}
