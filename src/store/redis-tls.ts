// Hosted Redis is often routed by the name in the TLS greeting, which Node sends only when asked.
import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { type RedisOptions, SentinelConnector } from 'ioredis';
import type { Address, Target } from './redis-url.ts';

/** A node that is announced by its IP address is greeted by the URL's name, and may prove either. */
export function tlsFor(host: string, { nodes }: Target, insecure: boolean): ConnectionOptions {
  const servername = [host, ...nodes.map((node) => node.host)].find((name) => !isIP(name));
  return {
    servername,
    checkServerIdentity: (name, certificate) =>
      checkServerIdentity(host, certificate) && checkServerIdentity(name, certificate),
    ...(insecure && { rejectUnauthorized: false }),
  };
}

/** Reads `host:port`, as ioredis names a node that it has been told of. */
function addressOf(node: string): Address {
  const colon = node.lastIndexOf(':');
  return { host: node.slice(0, colon), port: Number(node.slice(colon + 1)) };
}

/** ioredis connects to each node with whatever options `natMap` gives for it. */
export function clusterTls(
  target: Target,
  insecure: boolean,
): { nodes: Address[]; natMap: (node: string) => Address } {
  const secured = (node: Address): Address & RedisOptions => ({
    ...node,
    tls: tlsFor(node.host, target, insecure),
  });
  return { nodes: target.nodes.map(secured), natMap: (node) => secured(addressOf(node)) };
}

/**
 * ioredis's public `sentinelTLS` has one name for all Sentinels, so where each has its own, only one could be
 * reached and a failover would depend on it. This method, which ioredis keeps private, reaches each.
 */
const Connector = SentinelConnector as unknown as new (options: unknown) => {
  connectToSentinel(sentinel: Address, options?: RedisOptions): unknown;
};

/** For one server, or for Sentinels and their master. */
export function serverTls(
  target: Target,
  insecure: boolean,
): Pick<RedisOptions, 'tls' | 'natMap' | 'Connector' | 'enableTLSForSentinelMode'> {
  const tls = (host: string): ConnectionOptions => tlsFor(host, target, insecure);
  if (target.topology !== 'sentinel') return { tls: tls(target.options.host ?? '') };
  class NamingConnector extends Connector {
    override connectToSentinel(sentinel: Address, options?: RedisOptions): unknown {
      return super.connectToSentinel(sentinel, { ...options, tls: tls(sentinel.host) });
    }
  }
  return {
    Connector: NamingConnector as unknown as RedisOptions['Connector'],
    enableTLSForSentinelMode: true,
    tls: {},
    natMap: (node) => ({ ...addressOf(node), ...tls(addressOf(node).host) }),
  };
}
