package web

import (
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
)

// hosts is what a request's Host header may say. A foreign site can point a name of its own at this machine, and so
// have a browser read the server's replies for it (DNS rebinding); the header then holds that name.
// The port is not looked at, since a tunnel or a container may change it.
type hosts struct {
	names []string
	anyIP bool // rather than loopback addresses alone
}

func newHosts(bound net.Addr, given string) hosts {
	h := hosts{names: []string{"localhost", plainHost(given)}, anyIP: !addrPort(bound).Addr().IsLoopback()}
	if machine, err := os.Hostname(); err == nil && h.anyIP {
		h.names = append(h.names, plainHost(machine), plainHost(machine)+".local")
	}
	return h
}

func (h hosts) allow(header string) bool {
	host, _, err := net.SplitHostPort(header)
	if err != nil {
		host = unbracketed(header)
	}
	if ip, err := netip.ParseAddr(host); err == nil {
		return h.anyIP || ip.IsLoopback()
	}
	return slices.Contains(h.names, plainHost(host))
}

func plainHost(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) }
