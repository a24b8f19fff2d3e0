/**
 * The server as its users see it: {@link dev.decant.server.DecantServer} and {@link
 * dev.decant.server.Limits}. The packages below are public only for decant's own modules.
 */
package dev.decant.server;
