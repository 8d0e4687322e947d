// Package ascii turns a number into decimal digits several at a time, for the packages that print long counts.
package ascii

// EightZeros is EightDigits(0).
const EightZeros = '0' * 0x01010101_01010101

// EightDigits returns the digits of n < 10^8 as eight bytes, the first digit in the lowest. It halves all the parts
// of a word at once: 12345678 becomes 1234|5678, then 12|34|56|78, then 1|2|3|4|5|6|7|8.
// Below 10^4, dividing by 100 is the same as ·10486>>20. Below 100, dividing by 10 is the same as ·103>>10.
func EightDigits(n uint64) uint64 {
	n = n/1e4 | n%1e4<<32
	hundreds := n * 10486 >> 20 & 0x0000007f_0000007f
	n = hundreds | (n-100*hundreds)<<16
	tens := n * 103 >> 10 & 0x000f_000f_000f_000f
	return tens | (n-10*tens)<<8 | EightZeros
}
