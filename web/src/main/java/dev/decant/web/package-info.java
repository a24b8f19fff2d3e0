/**
 * The HTTP door: one more transport on the server's core, which speaks the Connect protocol and
 * serves the page. Start at {@link dev.decant.web.HttpDoor}. Public only for the command.
 */
package dev.decant.web;
