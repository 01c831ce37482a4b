// Gets a task its tools. It surveys them all first, and refuses before fetching anything if one can
// be neither found nor fetched.
import { realpathSync } from 'node:fs';
import { adviseOn, commandsToInstall } from './advice.mjs';
import { findPrograms, say } from './programs.mjs';

/** @import { Packages } from './advice.mjs' */
/** @import { Program } from './programs.mjs' */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string[]} programs the names that it goes by
 * @property {string} [variable] an environment variable that may name it
 * @property {(program: Program) => Promise<string | undefined>} [fault] why a copy will not do
 * @property {Source[]} sources where it can be fetched from, best first
 * @property {Packages} packages what the user can install instead
 * @property {boolean} [isLarge] whether it is hundreds of megabytes to fetch
 * @property {string} [without] what happens without it, if the task can go on
 */

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {boolean} isOffered whether this computer can use it
 * @property {boolean} isFetched
 * @property {Tool[]} [needs]
 * @property {(tool: Tool, toolbox: Toolbox) => Promise<Place>} fetch quick, once `isFetched`
 */

/** @typedef {{ paths: string[] } & Omit<Program, 'path'>} Place where copies of a tool are */

/**
 * @typedef {object} Lack
 * @property {Tool} tool
 * @property {string[]} faults of the copies that will not do
 * @property {Tool} [neededBy]
 */

/**
 * The first copy that will do, and what is wrong with those before it.
 * @param {Tool} tool
 * @param {Place} place
 * @returns {Promise<{ program?: Program, faults: string[] }>}
 */
async function choose(tool, { paths, ...setting }) {
  const faults = [];
  const tried = new Set();
  for (const path of paths) {
    if (tried.has(realpathSync(path))) continue;
    tried.add(realpathSync(path));
    const program = { path, ...setting };
    const fault = await tool.fault?.(program);
    if (!fault) return { program, faults };
    faults.push(`${path} ${fault}`);
  }
  return { faults };
}

/** @param {Tool} tool */
async function findInstalled(tool) {
  const named = tool.variable && process.env[tool.variable];
  const paths = findPrograms(named ? [named, ...tool.programs] : tool.programs);
  const choice = await choose(tool, { paths });
  if (named && findPrograms([named]).length === 0) {
    choice.faults.unshift(`${tool.variable} names ${named}, which is no program`);
  }
  return choice;
}

/** @param {Tool} tool */
function sourcesOf({ sources }) {
  // What was fetched before goes first, so that a source that failed then is not waited for again.
  const fetched = sources.filter(({ isFetched }) => isFetched);
  return [...fetched, ...sources.filter(({ isOffered, isFetched }) => isOffered && !isFetched)];
}

export class Toolbox {
  /** @type {Map<Tool, ReturnType<typeof findInstalled>>} */
  #installed = new Map();
  /** @type {Map<Tool, Program>} */
  #programs = new Map();

  /** @param {Tool} tool */
  find(tool) {
    return this.#programs.get(tool);
  }

  /** @param {Tool} tool */
  get(tool) {
    const program = this.find(tool);
    if (!program) throw new Error(`The task does not list ${tool.name} among its tools.`);
    return program;
  }

  /**
   * What stands in the way of having a tool. Fetches nothing.
   * @param {Tool} tool
   * @returns {Promise<Lack[]>}
   */
  async survey(tool) {
    const { program, faults } = await this.#lookFor(tool);
    if (program) return [];
    /** @type {Lack[]} */
    let lacks = [{ tool, faults }];
    for (const source of sourcesOf(tool)) {
      lacks = await this.#surveyNeeds(source, tool);
      if (lacks.length === 0) break;
    }
    return lacks;
  }

  /**
   * Takes the installed copy, or else tries each source. Gives what stood in the way.
   * @param {Tool} tool
   * @returns {Promise<Lack[]>}
   */
  async obtain(tool) {
    if (this.#programs.has(tool)) return [];
    let { program, faults } = await this.#lookFor(tool);
    for (const fault of faults) say(`Looking further for ${tool.name}: ${fault}`);
    /** @type {Lack[]} */
    let unmet = [];
    for (const source of sourcesOf(tool)) {
      if (program) break;
      unmet = await this.#obtainNeeds(source, tool);
      if (unmet.length > 0) continue;
      const fetched = await this.#fetch(source, tool);
      program = fetched.program;
      faults = [...faults, ...fetched.faults];
    }
    if (!program) return [{ tool, faults }, ...unmet];
    this.#programs.set(tool, program);
    return [];
  }

  /** @param {Tool} tool */
  #lookFor(tool) {
    const choice = this.#installed.get(tool) ?? findInstalled(tool);
    this.#installed.set(tool, choice);
    return choice;
  }

  /**
   * @param {Source} source
   * @param {Tool} neededBy
   */
  async #surveyNeeds({ needs = [] }, neededBy) {
    const lacks = await Promise.all(needs.map((need) => this.survey(need)));
    return lacks.flat().map((lack) => ({ ...lack, neededBy }));
  }

  /**
   * @param {Source} source
   * @param {Tool} neededBy
   */
  async #obtainNeeds({ needs = [] }, neededBy) {
    const lacks = [];
    for (const need of needs) lacks.push(...(await this.obtain(need)));
    return lacks.map((lack) => ({ ...lack, neededBy }));
  }

  /**
   * @param {Source} source
   * @param {Tool} tool
   * @returns {ReturnType<typeof choose>}
   */
  async #fetch(source, tool) {
    try {
      if (!source.isFetched) say(`Fetching ${tool.name} from ${source.name}`);
      return await choose(tool, await source.fetch(tool, this));
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const fault = `${source.name} could not provide it: ${reason}`;
      say(fault);
      return { faults: [fault] };
    }
  }
}

/** @param {Tool[]} tools */
export async function provide(tools) {
  const toolbox = new Toolbox();
  // So that a small tool that cannot be had is not found out after a long wait.
  const wanted = [...new Set(tools)].sort((a, b) => Number(!!a.isLarge) - Number(!!b.isLarge));
  const needed = wanted.filter(({ without }) => !without);
  const lacks = (await Promise.all(needed.map((tool) => toolbox.survey(tool)))).flat();
  if (lacks.length > 0) throw new Error(adviseOn(lacks));
  for (const tool of wanted) {
    const unmet = await toolbox.obtain(tool);
    if (unmet.length === 0) continue;
    if (!tool.without) throw new Error(adviseOn(unmet));
    const remedies = commandsToInstall(unmet).map((command) => ` To add it: ${command}`);
    say(`There is no ${tool.name}, so ${tool.without}.${remedies.join('')}`);
  }
  return toolbox;
}
