// The suites that test/toolchains runs on its builds, on a driver that stages.js has compiled.
import { describeSuites } from '../toolchains/suites.js';

const { DRIVER, CHECK, SUITES } = process.env;

describeSuites(JSON.parse(DRIVER), CHECK, SUITES.split(' '));
