/**
 * The Java client. Start at {@link dev.decant.client.DecantClient}, which adds deadlines, retries,
 * balancing and resumable streams to the generated stubs. Every public class here is for users.
 */
package dev.decant.client;
