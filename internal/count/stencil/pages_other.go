//go:build !linux

package stencil

func adviseHugePages([]byte) {}
