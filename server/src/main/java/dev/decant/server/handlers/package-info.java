/**
 * What each RPC means, as a plain function from a request and a budget to a result. Nothing here
 * knows of threads or transports. Not for users: it may change in any release.
 */
package dev.decant.server.handlers;
