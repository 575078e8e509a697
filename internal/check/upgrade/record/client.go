package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/base/mail/mailtest"
	"example.com/lattice/internal/check/upgrade"
)

const (
	capabilities = "/agent/v1/capabilities/"
	signupTools  = "/agent/v1/signup/"
)

func (r *recorder) command(args ...string) *exec.Cmd {
	cmd := exec.Command(r.binary, args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "LATTICE_STATE=" + r.state, "LATTICE_DATABASE_URL=" + r.databaseURL,
		"LATTICE_BASE_URL=" + upgrade.BaseURL, "LATTICE_API_KEY=" + r.Keys[upgrade.Harbour],
	}
	cmd.Stderr = os.Stderr
	return cmd
}

// lattice runs a command, and returns what it printed.
func (r *recorder) lattice(args ...string) string { return string(must(r.command(args...).Output())) }

// serve starts the server, in place of any that runs.
func (r *recorder) serve(flags ...string) {
	r.stop()
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	addr := free.Addr().String()
	check(free.Close())
	cmd := r.command(append([]string{"serve", "--addr", addr, "--knowledge", filepath.Join(r.out, upgrade.BrandFolder)}, flags...)...)
	check(cmd.Start())
	r.url, r.stop = "http://"+addr, sync.OnceFunc(func() {
		check(cmd.Process.Signal(os.Interrupt))
		check(cmd.Wait())
	})
	poll("the server", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
	r.browse("", "/readyz", nil)
}

func poll(what string, done func() bool) {
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			panic("gave up waiting for " + what)
		}
	}
}

func (r *recorder) await(query string) {
	poll(query, func() (done bool) {
		check(r.db.QueryRow(context.Background(), query).Scan(&done))
		return done
	})
}

// mailedLink returns the path of the first link that was mailed to an address.
func (r *recorder) mailedLink(to string) (link string) {
	poll("mail to "+to, func() bool {
		for _, file := range must(filepath.Glob(filepath.Join(r.state, "mail", "*.eml"))) {
			if m, err := mailtest.Parse(must(os.ReadFile(file))); err == nil && m.To == to && link == "" {
				link = m.Link()
			}
		}
		return link != ""
	})
	return pathOf(link)
}

func pathOf(link string) string { return strings.TrimPrefix(link, upgrade.BaseURL) }

// reply is an answer that was no refusal.
type reply struct {
	header http.Header
	body   string
}

func (r *recorder) send(method, path, body string, header http.Header) reply {
	request := must(http.NewRequest(method, r.url+path, strings.NewReader(body)))
	request.Header = header
	response, err := http.DefaultTransport.RoundTrip(request)
	check(err)
	defer response.Body.Close()
	content := must(io.ReadAll(response.Body))
	if response.StatusCode >= http.StatusBadRequest {
		panic(fmt.Sprintf("%s %s %s: %s %s", method, path, body, response.Status, content))
	}
	return reply{response.Header, string(content)}
}

// browse gets a page or, given a form, posts it.
func (r *recorder) browse(cookie, path string, form url.Values) reply {
	header := http.Header{"Cookie": {cookie}, "Content-Type": {"application/x-www-form-urlencoded"}}
	if form == nil {
		return r.send(http.MethodGet, path, "", header)
	}
	if cookie != "" {
		form.Set("_token", find(r.browse(cookie, "/console/?all", nil).body, `name="_token" value="(\w+)"`))
	}
	return r.send(http.MethodPost, path, form.Encode(), header)
}

func (p reply) cookie() string {
	cookie, _, _ := strings.Cut(p.header.Get("Set-Cookie"), ";")
	return cookie
}

// find returns the first group of a pattern that must match.
func find(text, pattern string) string {
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if found == nil {
		panic(fmt.Sprintf("no %s in %s", pattern, text))
	}
	return found[1]
}

// answer is a tool's result.
type answer jsontext.Value

// at returns the member or element at a path such as items/0/id.
func (a answer) at(path string) answer {
	for step := range strings.SplitSeq(path, "/") {
		if i, err := strconv.Atoi(step); err == nil {
			a = a.list()[i]
			continue
		}
		var members map[string]jsontext.Value
		check(json.Unmarshal(a, &members))
		if members[step] == nil {
			panic(fmt.Sprintf("no %s in %s", step, []byte(a)))
		}
		a = answer(members[step])
	}
	return a
}

func (a answer) list() (elements []answer) {
	var values []jsontext.Value
	check(json.Unmarshal(a, &values))
	for _, value := range values {
		elements = append(elements, answer(value))
	}
	return elements
}

func (a answer) text(path string) (text string) {
	check(json.Unmarshal(a.at(path), &text))
	return text
}

func newCall(key, path, format string, args ...any) upgrade.Call {
	return upgrade.Call{Key: key, Path: path, Arguments: fmt.Appendf(nil, format, args...)}
}

// ask makes a call, and keeps the answer in it.
func (r *recorder) ask(call *upgrade.Call) answer {
	header := http.Header{"Content-Type": {"application/json"}}
	if call.Key != "" {
		header.Set("Authorization", "Bearer "+r.Keys[call.Key])
	}
	if call.IdempotencyKey != "" {
		header.Set("Idempotency-Key", call.IdempotencyKey)
	}
	call.Answer = bytes.TrimSpace([]byte(r.send(http.MethodPost, call.Path, string(call.Arguments), header).body))
	return answer(call.Answer)
}

// call calls a capability, whose arguments are JSON with fmt's verbs.
func (r *recorder) call(key, capability, format string, args ...any) answer {
	call := newCall(key, capabilities+capability, format, args...)
	call.IdempotencyKey = rand.Text()
	return r.ask(&call)
}

// do proposes a change, approves it, and returns its result.
func (r *recorder) do(key, capability, format string, args ...any) answer {
	id := r.call(key, capability, format, args...).text("proposal/id")
	r.lattice("admin", "proposal", "approve", id)
	return r.call(key, "proposals.get", `{"id": %q}`, id).at("proposal/result")
}

// refuseMail listens as a mail server that is out of service.
func refuseMail() net.Listener {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			fmt.Fprint(conn, "421 Out of service\r\n")
			conn.Close()
		}
	}()
	return listener
}
