import type { z } from 'zod';

const KNOWN_ERRORS: Readonly<Record<number, readonly [status: number, message: string]>> = {
  10002: [404, 'Unknown Application'],
  10003: [404, 'Unknown Channel'],
  10004: [404, 'Unknown Guild'],
  10007: [404, 'Unknown Member'],
  10008: [404, 'Unknown Message'],
  10011: [404, 'Unknown Role'],
  10015: [404, 'Unknown Webhook'],
  10062: [404, 'Unknown interaction'],
  30034: [400, 'Max number of daily application command creates has been reached (200)'],
  30046: [429, 'Maximum number of edits to messages older than 1 hour reached.'],
  40005: [413, 'Request entity too large'],
  40060: [400, 'Interaction has already been acknowledged.'],
  40094: [400, 'This interaction has hit the maximum number of follow up messages'],
  40333: [403, 'Cloudflare is blocking your request'],
  50001: [403, 'Missing Access'],
  50006: [400, 'Cannot send an empty message'],
  50008: [400, 'Cannot send messages in a non-text channel'],
  50013: [403, 'Missing Permissions'],
  50027: [401, 'Invalid Webhook Token'],
  50028: [400, 'Invalid Role'],
  50035: [400, 'Invalid Form Body'],
  50083: [400, 'Thread is archived'],
  50109: [400, 'The request body contains invalid JSON.'],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation"],
  60003: [403, 'Two factor is required for this operation'],
  160005: [403, 'Thread is locked'],
  200000: [400, 'Message was blocked by automatic moderation'],
};

/** One fault in a request body. */
export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly code: string;
  readonly message: string;
}

interface ProblemTree {
  [key: string]: ProblemTree | Omit<Problem, 'path'>[] | undefined;
  _errors?: Omit<Problem, 'path'>[];
}

/** A request Discord refuses, with the status and code it answers. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly problems: readonly Problem[];

  constructor(status: number, code: number, message: string, problems: readonly Problem[] = []) {
    super(message);
    this.status = status;
    this.code = code;
    this.problems = problems;
  }

  get body(): object {
    const { code, message, problems } = this;
    return problems.length > 0 ? { code, message, errors: asTree(problems) } : { code, message };
  }

  /** The error on one line, for logs and failed assertions. */
  get summary(): string {
    const details = this.problems.map(({ path, code, message }) => `${path.join('.')} ${code}: ${message}`);
    return [this.message, ...details].join('; ');
  }
}

export class RateLimit extends ApiError {
  readonly waitMs: number;
  readonly scope: 'user' | 'global';

  constructor(waitMs: number, scope: 'user' | 'global', code = 0) {
    super(429, code, KNOWN_ERRORS[code]?.[1] ?? 'You are being rate limited.');
    this.waitMs = waitMs;
    this.scope = scope;
  }

  override get body(): object {
    return { ...super.body, retry_after: this.waitMs / 1000, global: this.scope === 'global' };
  }

  get headers(): Record<string, string> {
    const seconds = String(this.waitMs / 1000);
    const common = { 'retry-after': seconds, 'x-ratelimit-scope': this.scope };
    return this.scope === 'global'
      ? { ...common, 'x-ratelimit-global': 'true' }
      : {
          ...common,
          'x-ratelimit-limit': '5',
          'x-ratelimit-remaining': '0',
          'x-ratelimit-reset-after': seconds,
        };
  }
}

/** Something Discord's app would not let a person do, so the bot never hears of it. */
export class Refusal extends Error {}

export function apiError(code: number, problems: readonly Problem[] = []): ApiError {
  const [status, message] = KNOWN_ERRORS[code] ?? [400, `Error ${code}`];
  return new ApiError(status, code, message, problems);
}

export function httpError(status: number, text: string): ApiError {
  return new ApiError(status, 0, `${status}: ${text}`);
}

export function invalidField(path: Problem['path'], code: string, message: string): ApiError {
  return apiError(50035, [{ path, code, message }]);
}

/** Runs `work` on one field of a body, so that its problems are reported under that field. */
export function withinField<T>(field: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ApiError) || error.problems.length === 0) throw error;
    throw apiError(
      error.code,
      error.problems.map((problem) => ({ ...problem, path: [field, ...problem.path] })),
    );
  }
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw apiError(
    50035,
    result.error.issues.map((issue) => ({ path: issue.path, code: codeOf(issue), message: issue.message })),
  );
}

/** The second argument of a zod `refine` that fails with one of Discord's own codes. */
export function failsWith(code: string, message: string, ...path: string[]): z.core.$ZodCustomParams {
  return { error: message, path, params: { code } };
}

export const NO_REPEATS = failsWith('SET_TYPE_ALREADY_CONTAINS_VALUE', 'The set already contains this value');

export function allDiffer(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

function codeOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'custom':
      return String(issue.params?.code);
    case 'too_big':
      return issue.origin === 'number' ? 'NUMBER_TYPE_MAX' : 'BASE_TYPE_MAX_LENGTH';
    case 'too_small':
      return issue.origin === 'number' ? 'NUMBER_TYPE_MIN' : 'BASE_TYPE_BAD_LENGTH';
    case 'invalid_union':
      return 'UNION_TYPE_CHOICES';
    case 'invalid_value':
      return 'BASE_TYPE_CHOICES';
    case 'invalid_format':
      return 'STRING_TYPE_REGEX';
    default:
      return 'BASE_TYPE_REQUIRED';
  }
}

function asTree(problems: readonly Problem[]): ProblemTree {
  const root: ProblemTree = {};
  for (const { path, code, message } of problems) {
    let node = root;
    for (const key of path) node = (node[String(key)] ??= {}) as ProblemTree;
    (node._errors ??= []).push({ code, message });
  }
  return root;
}
