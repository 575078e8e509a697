package private

import (
	"errors"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// runAs returns the user that PostgreSQL runs as, or nil for this process's
// own. PostgreSQL refuses root, so root picks the data's owner or else an
// unprivileged user.
func runAs(data string) (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	if owner, ok := ownerOf(data); ok && owner.Uid != 0 {
		return &owner, nil
	}
	for _, name := range []string{"postgres", "nobody"} {
		found, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseUint(found.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(found.Gid, 10, 32)
		if uidErr == nil && gidErr == nil {
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, nil
		}
	}
	return nil,
		errors.New("PostgreSQL will not run as root, and there is no user named postgres or nobody; add one, or run Lattice as another user")
}

func ownerOf(path string) (syscall.Credential, bool) {
	var stat syscall.Stat_t
	err := syscall.Stat(path, &stat)
	return syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}, err == nil
}

// giveTo hands over a folder that root owns: a new one, or a copy that root
// restored. The folder itself goes last, as the mark that all of it has.
func giveTo(to *syscall.Credential, dir string) error {
	if owner, _ := ownerOf(dir); to == nil || owner.Uid == to.Uid {
		return nil
	}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		return os.Lchown(path, int(to.Uid), int(to.Gid))
	})
	if err != nil {
		return err
	}
	return os.Chown(dir, int(to.Uid), int(to.Gid))
}
