var lamp = new BGSprite('lamp', 300, 100, 0.5, 0.5, ['glow'], true);

function onCreate() {
    insert(members.indexOf(dadGroup), lamp);
    setVar('lamp', lamp);
    createGlobalCallback('twice', (number) -> 2 * number);
}

function onBeatHit() setVar('beat', curBeat);
function onCountdownTick(tick, count) if (tick == Countdown.GO) setVar('go', count);
