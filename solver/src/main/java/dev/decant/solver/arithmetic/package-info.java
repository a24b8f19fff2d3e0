/** The closed form, which solves the two classic shapes by modular arithmetic. */
package dev.decant.solver.arithmetic;
