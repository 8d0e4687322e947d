//go:build !linux

package cli

// addressRoom knows of no cap on the address space.
func addressRoom() (room int64, capped bool) { return 0, false }
