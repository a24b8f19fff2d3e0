/** How a subcommand reaches the service, which is either on the network or in its own process. */
package dev.decant.cli.service;
