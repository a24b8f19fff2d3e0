/** The engines that visit states, the tables that they keep, and the budget that they run on. */
package dev.decant.solver.search;
