/** {@code decant explore}, which shows all that some jugs can measure. */
package dev.decant.cli.explore;
