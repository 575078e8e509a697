package private

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Names inside the private server.
const (
	Superuser = "postgres"
	Owner     = "lattice" // no superuser, as on a managed host
	Database  = "lattice"
)

const (
	port       = "5432" // only names the socket: nothing listens on TCP
	socketName = ".s.PGSQL." + port
	// socketDir is the data folder, where the server works. Being relative,
	// it fits in a socket's address however deep that folder is.
	socketDir     = "."
	maxSocketPath = 103 // on macOS; Linux takes 107
)

// socket is a folder through which clients reach the server.
type socket struct {
	dir  string
	temp string // holds dir, when that is a link
}

// reach returns the data folder or, where a client could not use its name, a
// short link to it. Clients read a comma as a list of hosts.
func reach(data string) (socket, error) {
	if len(filepath.Join(data, socketName)) <= maxSocketPath && !strings.Contains(data, ",") {
		return socket{dir: data}, nil
	}
	temp, err := os.MkdirTemp("/tmp", "lattice-socket-") // TMPDIR may be long too
	if err != nil {
		return socket{}, err
	}
	link := filepath.Join(temp, "data")
	if err := os.Symlink(data, link); err != nil {
		return socket{}, errors.Join(err, os.Remove(temp))
	}
	return socket{dir: link, temp: temp}, nil
}

func (s socket) release() {
	if s.temp != "" {
		_ = os.RemoveAll(s.temp) // at worst a link stays behind
	}
}

// URL returns the address of a database for a role. It holds until Close, for
// any process of the same user.
func (s *Server) URL(role, database string) string {
	host := strings.ReplaceAll(url.QueryEscape(s.socket.dir), "+", "%20")
	return "postgres://" + role + "@/" + database + "?host=" + host + "&port=" + port + "&sslmode=disable"
}
