/** Carries gRPC's calls to the core. Not for users: it may change in any release. */
package dev.decant.server.grpc;
