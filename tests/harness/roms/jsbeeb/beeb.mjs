// A BBC Micro with Acorn's ROMs. Its public methods are what bbc_rom.py calls.
import { createHash } from "node:crypto";
import { Cassette } from "./cassette.mjs";
import { cyclesOf, FRAME, jsbeeb } from "./library.mjs";

// jsbeeb's name for each model, how many of its ROMs to fit, and what else is plugged in.
const MODELS = {
    b: ["B-DFS1.2", 2],
    "b-dfs": ["B-DFS1.2", 3],
    "b-dfs090": ["B-DFS0.9", 3],
    "b-1770": ["B1770", 3],
    "b-adfs": ["B1770", 4],
    "b-econet": ["B-DFS1.2", 3, { hasEconet: true }],
    "b-tube": ["B-DFS1.2", 3, { hasTube: true }],
    master: ["Master", 1],
    "master-tube": ["Master", 1, { hasTube: true }],
};
const ROM_SIZE = 0x4000;
const STATION = 101;
const PICTURE_PIXELS = 1024 * 625;
const RAM_SIZE = 0xc000; // with the bank that is paged in
const RARELY = 1 << 30;
const LINE = 128;
const SYNC_PULSE = 2 * LINE;

export class Beeb {
    // `moreRoms` are further ROMs, by slot. One that was in the way goes to slot 0.
    // `banks` are the slots in which a Model B has RAM.
    async switchOn(modelName, moreRoms, banks) {
        const [base, roms, { hasTube, hasEconet } = {}] = MODELS[modelName];
        const model = Object.create(jsbeeb.findModel(base));
        model.os = model.os.slice(0, roms);
        if (!model.isMaster) model.swram = Array(16).fill(false); // a stock B has no sideways RAM
        const beam = new Uint32Array(PICTURE_PIXELS);
        this.painted = new Uint32Array(PICTURE_PIXELS);
        this.video = new jsbeeb.Video(model.isMaster, beam, () => this.isPainting && this.painted.set(beam));
        this.video.frameSkipCount = RARELY;
        this.ignoreBeam();
        this.soundChip = new jsbeeb.SoundChip(() => {});
        this.soundChip.advance = () => {}; // its registers are wanted, not its samples
        this.cpu = jsbeeb.fake6502(model, { video: this.video, soundChip: this.soundChip, tube: hasTube });
        await this.cpu.initialise();
        for (const slot of banks) this.fitBank(model, slot);
        if (hasEconet) this.fitEconet();
        for (const [slot, rom] of Object.entries(moreRoms)) this.fitRom(slot, rom);
        this.cassette = new Cassette(this.cpu);
        this.stops = new Uint8Array(0x10000);
        this.cpu.debugInstruction.add((pc) => this.stops[pc] && this.isOurCode(pc));
        this.held = [];
        this.discs = [];
        this.marks = [];
        this.runFrames(100);
    }

    // Following the beam takes a third of jsbeeb's time, so until it matters there is only the sync.
    ignoreBeam() {
        const { video } = this;
        let [left, isInSync] = [FRAME, false];
        video.polltime = (cycles) => {
            if ((left -= cycles) > 0) return;
            isInSync = !isInSync;
            const isInterlaced = video.regs[8] & 1;
            left += isInSync ? SYNC_PULSE : (isInterlaced ? FRAME : FRAME - LINE / 2) - SYNC_PULSE;
            video.sysvia.setVBlankInt(isInSync);
        };
    }

    followBeam() {
        if (!Object.hasOwn(this.video, "polltime")) return;
        delete this.video.polltime;
        this.runFrames(4);
    }

    fitRom(slot, rom) {
        const sockets = this.cpu.ramRomOs.subarray(this.cpu.romOffset);
        const socket = sockets.subarray(slot * ROM_SIZE, (Number(slot) + 1) * ROM_SIZE);
        if (socket.some(Boolean)) sockets.set(socket);
        socket.set(rom);
    }

    // A ROM that was in its socket goes to slot 1.
    fitBank(model, slot) {
        const sockets = this.cpu.ramRomOs.subarray(this.cpu.romOffset);
        const socket = sockets.subarray(slot * ROM_SIZE, (slot + 1) * ROM_SIZE);
        sockets.set(socket, ROM_SIZE);
        socket.fill(0);
        model.swram[slot] = true;
    }

    bank(slot) {
        return Buffer.from(this.cpu.ramRomOs.subarray(this.cpu.romOffset).subarray(slot * ROM_SIZE, (slot + 1) * ROM_SIZE));
    }

    fitEconet() {
        this.cpu.econet = new jsbeeb.Econet(STATION);
        this.cpu.econet.reset();
        this.cpu.filestore = { polltime() {} }; // a network with no server
        this.cpu.polltime = this.cpu.buildPolltime();
    }

    // The disc system runs code of its own in memory that the program lends it, and in its bank.
    isOurCode(pc) {
        return !this.program || [0, 1, 2].every((at) => this.cpu.peekmem(pc + at) === this.program[pc + at]);
    }

    noteProgram() {
        this.program = this.read(0, RAM_SIZE);
    }

    forgetProgram() {
        this.program = null;
    }

    runFrames(frames) {
        this.execute([], cyclesOf(this.cpu) + frames * FRAME);
    }

    // Run one instruction, and on until the next is at a stop or the cycle `until` comes.
    execute(stops, until) {
        const { cpu } = this;
        for (const stop of stops) this.stops[stop] = 1;
        cpu.breakpointResume = true;
        do {
            cpu.targetCycles = cpu.currentCycles;
        } while (cpu.execute(Math.max(Math.min(until - cyclesOf(cpu), FRAME), 1)) && cyclesOf(cpu) < until);
        for (const stop of stops) this.stops[stop] = 0;
        return { pc: cpu.pc, a: cpu.a, x: cpu.x, y: cpu.y, s: cpu.s, cycles: cyclesOf(cpu) };
    }

    read(address, length) {
        return Buffer.from(Array.from({ length }, (_, offset) => this.cpu.peekmem(address + offset)));
    }

    write(address, bytes) {
        bytes.forEach((byte, offset) => this.cpu.writemem(address + offset, byte));
    }

    // Hold these keys, named as jsbeeb names them, and no others.
    hold(names) {
        for (const key of this.held) this.cpu.sysvia.keyUpRaw(key);
        this.held = names.map((name) => jsbeeb.BBC[name]);
        for (const key of this.held) this.cpu.sysvia.keyDownRaw(key);
    }

    pressBreak() {
        this.cpu.reset(false);
    }

    setJoystick(across, up, isFiring) {
        const source = { getValue: (channel) => (channel ? up : across), dispose() {} };
        for (const channel of [0, 1]) this.cpu.adconverter.setChannelSource(channel, source);
        this.cpu.sysvia.setJoystickButton(0, isFiring);
    }

    insertTape(uef, hasMotorControl) {
        this.cassette.insert(uef, hasMotorControl);
    }

    async insertTapeInJsbeebsPlayer(uef) {
        this.cpu.acia.setTape(await jsbeeb.loadTapeFromData("tape.uef", new Uint8Array(uef)));
    }

    recording() {
        return this.cassette.recording();
    }

    insertDisc(ssd, isProtected, drive = 0) {
        const disc = ssd && jsbeeb.discFor(this.cpu.fdc, "disc.ssd", new Uint8Array(ssd), () => {});
        if (disc) disc.isWriteable = !isProtected;
        this.cpu.fdc.loadDisc(drive, disc);
        this.discs[drive] = disc;
    }

    // An SSD has no way to show a torn sector, which comes out as zeros.
    discImage(drive = 0) {
        return Buffer.from(jsbeeb.toSsdOrDsd(this.discs[drive]));
    }

    // The same for two discs only if every pulse on their first tracks is.
    discDigest(tracks = this.discs[0].tracksUsed) {
        const hash = createHash("sha1");
        for (let track = 0; track < tracks; track++) hash.update(this.discs[0].getTrack(false, track).pulses2Us);
        return hash.digest("hex");
    }

    // Note the machine and its discs, but not the recorder or a second processor. Return a number.
    mark() {
        return this.marks.push([this.cpu.snapshotState(), this.program]) - 1;
    }

    goBackTo(mark, keepsDisc) {
        const disc = keepsDisc && this.discs[0].snapshotState();
        this.cpu.restoreState(this.marks[mark][0]);
        this.program = this.marks[mark][1];
        if (keepsDisc) this.discs[0].restoreState(disc);
    }

    display() {
        const { ulactrl, regs, actualPal } = this.video;
        return { control: ulactrl, registers: [...regs], palette: [...actualPal] };
    }

    // Each channel's period, or 0 if it is silent. The last is the noise.
    sound() {
        return [...this.soundChip.registers].map((period, channel) => (this.soundChip.volume[channel] ? period : 0));
    }

    // The same, in the middle of each of some frames.
    soundOfFrames(frames) {
        this.followBeam();
        return Array.from({ length: frames }, () => {
            for (const row of [0, 12]) {
                while (this.video.vertCounter !== row) this.execute([], cyclesOf(this.cpu) + 200);
            }
            return this.sound();
        });
    }

    // The line that the beam is on at each write to the palette, counted from the picture's top.
    paletteChanges(frames) {
        this.followBeam();
        const { video } = this;
        const lines = [];
        const write = video.ula.write;
        video.ula.write = (address, value) => {
            if (address & 1) lines.push(8 * video.vertCounter + video.scanlineCounter);
            write.call(video.ula, address, value);
        };
        this.runFrames(frames);
        delete video.ula.write;
        return lines;
    }

    // How many different pictures some frames have.
    differentPictures(frames) {
        this.followBeam();
        const digests = new Set();
        [this.isPainting, this.video.frameSkipCount] = [true, 0];
        this.runFrames(4);
        for (let frame = 0; frame < frames; frame++) {
            this.runFrames(1);
            digests.add(createHash("sha1").update(this.painted).digest("hex"));
        }
        [this.isPainting, this.video.frameSkipCount] = [false, RARELY];
        return digests.size;
    }

    // 1024 by 625 pixels of RGBA. It takes a few frames.
    picture() {
        this.followBeam();
        [this.isPainting, this.video.frameSkipCount] = [true, 0];
        this.runFrames(4);
        [this.isPainting, this.video.frameSkipCount] = [false, RARELY];
        return Buffer.from(this.painted.buffer);
    }
}
