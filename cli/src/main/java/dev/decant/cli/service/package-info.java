/**
 * How a subcommand reaches the service, which is either on the network or in its own process. The
 * service's errors name fields; this package is the one place that turns them into flags.
 */
package dev.decant.cli.service;
