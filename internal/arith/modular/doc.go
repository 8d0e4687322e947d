// Package modular is arithmetic modulo any number m from 1 to 2^63, on single residues and on rows of them.
//
// Reducing costs more than multiplying, so the routines on rows add up many products and reduce once.
// In plain Go the sum has 192 bits, and is divided by way of a stored reciprocal.
//
// For m below 2^31, odd or even, AVX2 kernels take four residues at a time, in 64-bit lanes:
//
//   - [Modulus.Dot] keeps a sum modulo 2^64 and a sum of high halves. Between them they give the carries.
//   - [Modulus.AddMul] uses Shoup's quotient, which is at most 1 short. The remainder is below 2m < 2^32.
//   - [Modulus.Combine] adds products until a lane could overflow, and then folds high·2^32 + low into
//     high·(2^32 mod m) + low. The final quotient is below 2^41, so in floating point it is off by less than
//     2^-10 before rounding to an integer. The remainder, found in integers, is then between -m and m.
//   - [Table.SumProducts] uses Montgomery's reduction, so m must be odd. If x < 2m and y < m, then x·y plus a
//     32-bit multiple of m is below 2m·2^32. So running products stay below 2m with no comparison.
//
// Under a larger power of two, overflow is harmless. So Dot, AddMul and Combine have a second set of kernels, which
// multiply modulo 2^64 and drop the high bits at the end.
//
// Each kernel has a plain twin, which serves the other moduli, other processors and the purego build tag.
package modular
