import { signal } from '@preact/signals';
import { beforeEach, expect, test } from 'vitest';
import { Playback } from '../../../web/model/playback';

const timeline = signal();
let playback;
beforeEach(() => {
  timeline.value = { lastLayer: 20, growing: false };
  playback = new Playback(() => timeline.value);
});
const place = () => [playback.layer.value, playback.playing.value];

test('plays to the end, stops, and starts over when asked again', () => {
  playback.toggle();
  playback.tick(2);
  expect(place()).toEqual([7, true]);
  playback.tick(60);
  expect(place()).toEqual([20, false]);
  playback.toggle();
  expect(place()).toEqual([0, true]);
});

test('short frames add up to layers', () => {
  playback.toggle();
  for (let frame = 0; frame < 128; frame++) playback.tick(1 / 64);
  expect(playback.layer.value).toBe(7);
});

test('waits for a search that is behind, without leaping when it catches up', () => {
  timeline.value = { lastLayer: 2, growing: true };
  playback.toggle();
  playback.tick(10);
  timeline.value = { lastLayer: 20, growing: false };
  expect(place()).toEqual([2, true]);
});

test('the last layer follows a growing search', () => {
  timeline.value = { lastLayer: 2, growing: true };
  playback.seek(Infinity);
  expect(playback.atEnd.value).toBe(false);
  timeline.value = { lastLayer: 9, growing: false };
  expect([playback.layer.value, playback.atEnd.value]).toEqual([9, true]);
});

test('stepping pauses, and stays within the layers', () => {
  playback.toggle();
  playback.stepBy(-1);
  expect(place()).toEqual([0, false]);
  playback.stepBy(99);
  playback.stepBy(-1);
  expect(place()).toEqual([19, false]);
});

test('a change of layer fades, and then nothing moves', () => {
  playback.seek(3);
  playback.seek(5);
  expect([playback.previousLayer.value, playback.fade.value]).toEqual([3, 0]);
  expect(playback.moving.value).toBe(true);
  playback.tick(1);
  expect([playback.layer.value, playback.moving.value]).toEqual([5, false]);
});

test('speed goes by notches, up to its top', () => {
  playback.changeSpeed(1);
  playback.toggle();
  playback.tick(2);
  expect(playback.layer.value).toBe(14);
  for (let notch = 0; notch < 9; notch++) playback.changeSpeed(1);
  expect(playback.speed.value).toBe(8);
});

test('a deep search plays faster', () => {
  timeline.value = { lastLayer: 100_000, growing: false };
  playback.toggle();
  playback.tick(30);
  expect(playback.atEnd.value).toBe(true);
});
