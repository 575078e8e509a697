// Package id mints the names of records, and secrets.
package id

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"sync/atomic"
	"time"
)

// alphabet is in byte order, so ids sort as their numbers do. It leaves out
// the letters that are misread: i, l, o and u.
const alphabet = "0123456789abcdefghjkmnpqrstvwxyz"

const (
	timeBits = 55 // microseconds, until the year 3111
	idLength = 20 // 11 characters of time, then 9 of chance
)

var (
	encoding  = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)
	lastStamp atomic.Int64
)

// New returns an id such as bk_1k4v7c2m9qa8xw3e5r6t. Ids sort by the time they
// were made, strictly so within one process. They are not secret.
func New(prefix string) string {
	var raw [13]byte
	_, _ = rand.Read(raw[:]) // never fails
	chance := binary.BigEndian.Uint64(raw[:]) >> timeBits
	binary.BigEndian.PutUint64(raw[:], uint64(nextStamp())<<(64-timeBits)|chance)
	return prefix + "_" + encoding.EncodeToString(raw[:])[:idLength]
}

// nextStamp returns the time in microseconds, and never the same one twice.
func nextStamp() int64 {
	for {
		last := lastStamp.Load()
		next := max(time.Now().UnixMicro(), last+1)
		if lastStamp.CompareAndSwap(last, next) {
			return next
		}
	}
}

// Secret returns the prefix, an underscore and 256 random bits. Store only its Hash.
func Secret(prefix string) string {
	var raw [32]byte
	_, _ = rand.Read(raw[:]) // never fails
	return prefix + "_" + encoding.EncodeToString(raw[:])
}

// Hash returns the SHA-256 of a secret, by which it is stored and looked up.
// A secret from this package is too random to need a salt or a slow hash.
func Hash(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}
