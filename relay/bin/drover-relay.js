#!/usr/bin/env node
import '../dist/drover-relay.js';
