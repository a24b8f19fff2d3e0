/**
 * What all calls share, whichever transport brings them: memory, search threads and open streams,
 * divided fairly between connections. Start at {@link dev.decant.server.core.Core} and {@link
 * dev.decant.server.core.Rpc}. Not for users: it may change in any release.
 */
package dev.decant.server.core;
