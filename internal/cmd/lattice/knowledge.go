package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/knowledge/importer"
	"example.com/lattice/internal/knowledge/website"
)

type knowledgeCommand struct {
	Import knowledgeImport `cmd:"" help:"Write a brand file from a help centre."`
	Check  knowledgeCheck  `cmd:"" help:"Report faults and overdue topics in brand files, and try questions on them."`
}

type knowledgeImport struct {
	Source     string   `arg:"" help:"A site's address, a folder of Markdown or HTML, one article, an llms-full.txt, or a CSV of questions."`
	SourceBase *url.URL `placeholder:"URL" help:"The address at which the source is published (default: from the generator's settings)."`
	Out        string   `short:"o" default:"knowledge" placeholder:"PATH" help:"The brand file to write or update, or a folder for ID.yaml (default: ${default})."`
	ID         string   `help:"The brand's id (default: from the source base's domain)."`
	Name       string   `help:"The product's name (default: from the id)."`
	PageSuffix string   `placeholder:".html" help:"What replaces .md in an address (default: the generator's, or nothing)."`
	Keep       bool     `help:"Remove no topic from the brand file, as when it gathers several sources from one site."`
	Exclude    []string `placeholder:"PATTERN" help:"Names or paths to leave out, such as drafts or 'blog/2019-*'."`

	MaxPages int           `default:"2000" placeholder:"N" help:"The most pages that a live site may have (default: ${default})."`
	Timeout  time.Duration `default:"30m" help:"The longest that reading a live site may take."`
}

func (c *knowledgeImport) Run() error {
	// A signal may end this at once, since a brand file is replaced whole or not at all.
	signal.Reset()
	result, err := c.read()
	if err != nil {
		return err
	}
	for _, note := range result.Notes {
		fmt.Fprintln(os.Stderr, note)
	}
	if result.Generator != "" {
		fmt.Printf("Read as a %s site, published at %s.\n", result.Generator, result.Address)
	}
	file := c.Out
	if !knowledge.IsBrandFile(file) {
		file = filepath.Join(file, cmp.Or(c.ID, importer.DefaultID(result.Address))+".yaml")
	}
	target := importer.Target{File: file, ID: c.ID, Name: c.Name, Base: result.Address, Keep: c.Keep, Reach: result.Reach}
	changes, err := importer.Save(target, result.Topics)
	if err != nil {
		return err
	}
	printChanges(changes)
	fmt.Printf("Wrote %s from %s to %s. Serve it with:\n\n  lattice serve --endpoints knowledge --knowledge %s\n",
		counted(len(result.Topics), "topic"), counted(result.Files, "file"), file, filepath.Dir(file))
	return nil
}

func printChanges(changes importer.Changes) {
	const mostNamed = 10
	say := func(verb string, ids []string, why string) {
		if len(ids) == 0 {
			return
		}
		list := strings.Join(ids[:min(len(ids), mostNamed)], ", ")
		if len(ids) > mostNamed {
			list += fmt.Sprintf(" and %d more", len(ids)-mostNamed)
		}
		fmt.Printf("%s %s%s: %s.\n", verb, counted(len(ids), "topic"), why, list)
	}
	say("Kept", changes.Stayed, " that this import did not read")
	say("Renamed", changes.Renamed, "")
	say("Replaced the text or source of", changes.Replaced, "")
	say("Removed", changes.Removed, " that this source does not have")
	if changes.Comments {
		fmt.Println("Dropped the comments among the topics.")
	}
	if changes.Backup != "" {
		fmt.Printf("The file as it was is %s.\n", changes.Backup)
	}
	if len(changes.Removed) > 0 {
		fmt.Println("To add a source and remove nothing, restore it and import with --keep.")
	}
}

func (c *knowledgeImport) read() (importer.Result, error) {
	options := importer.Options{Base: c.SourceBase, PageSuffix: c.PageSuffix, Exclude: c.Exclude}
	if !strings.Contains(c.Source, "://") {
		return importer.Import(c.Source, options)
	}
	return importer.ImportSite(context.Background(), c.Source, options, website.Options{
		MaxPages: c.MaxPages, Timeout: c.Timeout,
		Progress: func(page, pages int, address *url.URL) { fmt.Fprintf(os.Stderr, "[%d/%d] %s\n", page, pages, address) },
	})
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
