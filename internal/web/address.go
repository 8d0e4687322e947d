package web

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

const defaultHost = "127.0.0.1"

// splitAddress reads the value of --addr. A missing host is loopback: the network has to be asked for by name.
func splitAddress(address string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(address)
	switch {
	case err == nil:
	case strings.Trim(address, "0123456789") == "":
		port = address
	default:
		host = unbracketed(address)
	}
	host, port = cmp.Or(host, defaultHost), cmp.Or(port, "0")

	if _, err := netip.ParseAddr(host); err != nil && !isHostName(host) {
		return "", "", parse.Errorf("addr", "%s is not an address: write a host, a port or both, as in 127.0.0.1:8080", parse.Quote(address))
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", "", parse.Errorf("addr", "%s has no valid port: give a number up to 65535, as in 127.0.0.1:8080", parse.Quote(address))
	}
	return host, port, nil
}

func unbracketed(host string) string { return strings.TrimSuffix(strings.TrimPrefix(host, "["), "]") }

func isHostName(host string) bool {
	const letters, others = "abcdefghijklmnopqrstuvwxyz", "0123456789.-_"
	host = strings.ToLower(host)
	return strings.Trim(host, letters+others) == "" && strings.ContainsAny(host, letters)
}

func describeListenError(host, port string, err error) error {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return parse.Errorf("addr", "the host %s is not known: give an address of this machine, such as 127.0.0.1", parse.Quote(host))
	}
	if cause, ok := errors.AsType[*os.SyscallError](err); ok {
		err = cause.Err
	}
	return message.Errorf("cannot listen on %s: %v; choose another %v, or leave it out for a free port",
		net.JoinHostPort(host, port), err, message.Flag{Name: "addr"})
}

func addrPort(bound net.Addr) netip.AddrPort {
	tcp, _ := bound.(*net.TCPAddr)
	return netip.AddrPortFrom(tcp.AddrPort().Addr().Unmap(), tcp.AddrPort().Port())
}

func urlOf(bound net.Addr) string {
	at := addrPort(bound)
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(netip.MustParseAddr(defaultHost), at.Port())
	}
	return "http://" + at.String() + "/"
}

func warningFor(bound net.Addr) message.Text {
	at := addrPort(bound)
	if at.Addr().IsLoopback() {
		return message.Text{}
	}
	return message.New("warning: this is not a loopback address: anyone who can reach port %d of this machine can use the server, "+
		"with no password; leave out %v to keep it to yourself", at.Port(), message.Flag{Name: "addr"})
}
