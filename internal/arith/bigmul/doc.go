// Package bigmul does arithmetic on integers of millions of digits, by a fast Fourier transform in float64.
// It has what a far term of a recurrence needs (Poly and Calculator), multiplies big numbers (Mul),
// and prints them (AppendDecimal).
//
// # Limbs
//
// A number is a polynomial in a base B: 10^5 if it is to be printed, so that it needs no conversion, and else 2^16.
// Its coefficients, the limbs, are doubles from about -B/2 to B/2. So a number needs no sign,
// and the terms of a sum of products mostly cancel, which keeps rounding errors small.
// In base 10, 278 would have the limbs -2, -2, 3, lowest first. Their square as a polynomial is 4, 8, -8, -12, 9,
// and carrying turns that into 77284.
//
// # The transform
//
// Two numbers of n limbs have a product of 2n. It is real, and so is known from its remainder modulo x^n - i,
// whose real parts are the low limbs and whose imaginary parts are the high ones. That takes a complex transform
// of length n, in place. The lengths have no prime factors but 2, 3 and 5 (plan.go, transform.go).
//
// The transform is linear, so a sum of products needs one transform for each operand and a single one back.
// Poly.Square and Poly.AddForm rest on that. Products with small numbers take no transform, and are exact (program.go).
//
// # Rounding errors
//
// A limb of a product is right if its error is below 1/2. Let u = 2^-53, and let the result be a sum of t products.
// Each of the log2(n) levels of a transform adds a few u to the relative error of the whole vector, in the Euclidean norm.
//
//   - At worst, a limb's error is about 2u·log2(n)·|a|·|b| for each product a·b, where |a|·|b| is at most
//     n·B²/4. This is approached only if the limbs repeat, as in 0x5555..., so that nothing cancels.
//   - If the limbs behave as random numbers, a limb of the result is about sqrt(t·n)·B²/12, and its error is
//     nearly normal, with a standard deviation below 2u·sqrt(log2(n)) times that.
//
// These are estimates with measured constants, to which a test holds the code at every length that it can afford.
// At B = 10^5, t = 50 and n = 10^7, which is a result of 100 million digits,
// the second puts 1/2 at 25 standard deviations. The first allows no such size, so the widest limbs can fail on rare inputs.
// Therefore no result is believed until it has been checked modulo CheckPrime by integer arithmetic.
// If that fails, the work is done again in the next of the Radixes, or by math/big.
package bigmul
