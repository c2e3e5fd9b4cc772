"""The one door: messages in, effects out."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pypet.app import (
    bedtime,
    brains,
    friends,
    play,
    talk_games,
    timekeeping,
)
from pypet.app import messages as m
from pypet.app.effects import Effect, Refusal
from pypet.app.limits import RefusedError
from pypet.app.save import autosave, replacing
from pypet.app.session import Session
from pypet.sim import routine
from pypet.sim.world import Zone

_Handlers = dict[type[m.Message], Callable[[Session, Any], None]]

_FIRST_HANDLERS: _Handlers = {
    m.Open: autosave.open_page,
    m.Visibility: timekeeping.set_visibility,
    m.Presence: lambda session, _: bedtime.owner_seen(session),
    m.Stored: replacing.stored,
    m.Connection: brains.connected,
    m.BrainsSurveyed: brains.surveyed,
    m.DownloadProgress: brains.progressed,
    m.Downloaded: brains.downloaded,
    m.DownloadFailed: brains.download_failed,
    m.BrainReady: brains.ready,
    m.BrainFailed: brains.failed,
    m.GetBrain: brains.get,
    m.AllowDownload: brains.allow,
    m.RetryBrain: brains.retry,
    m.DeleteBrains: brains.delete_all,
    m.Export: autosave.export,
}


@cache
def _later_handlers() -> _Handlers:
    """What the page has no need of until it has opened."""
    from pypet.app import (
        care,
        life,
        memories,
        outings,
        preferences,
        read_ahead,
        replies,
        room,
        shop,
        talk,
        touch,
        tweaks,
    )

    return {
        m.Battery: touch.notice_battery,
        m.Words: replies.words_arrived,
        m.Replied: replies.replied,
        m.GetEgg: life.get_egg,
        m.WarmEgg: life.warm_egg,
        m.Hatch: life.hatch,
        m.RenamePet: life.rename,
        m.SendOff: life.send_off,
        m.Say: talk.say,
        m.Typing: talk.typing,
        m.EditMemory: memories.edit,
        m.ReinstateMemory: memories.reinstate,
        m.ForgetMemory: memories.forget,
        m.ForgetRelated: memories.forget_related,
        m.UndoForgetting: memories.undo_forgetting,
        m.TakeBack: memories.take_back,
        m.Choosing: read_ahead.choosing,
        m.Offer: care.offer,
        m.Pat: care.pat,
        m.Sweep: care.sweep,
        m.SwitchLights: care.switch_lights,
        m.Gesture: touch.gesture,
        m.GameFrame: play.take_input,
        m.GamePress: play.take_input,
        m.GameRelease: play.take_input,
        m.GamePause: play.take_input,
        m.GameAim: play.take_input,
        m.GameTilt: play.take_input,
        m.LeaveGame: play.leave,
        m.StartTalkGame: talk_games.start,
        m.GoOut: outings.go_out,
        m.CallHome: outings.call_home,
        m.Buy: shop.buy,
        m.Wear: shop.wear,
        m.Place: room.place,
        m.Highlight: room.highlight,
        m.RestoreLayout: room.restore_layout,
        m.UsePiece: room.use_piece,
        m.Meet: friends.meet,
        m.Invite: friends.invite,
        m.PatGuest: friends.pat_guest,
        m.SeeOff: friends.see_off,
        m.RemoveFriend: friends.remove,
        m.UndoRemoveFriend: friends.undo_removal,
        m.Switch: preferences.switch,
        m.SetBedtime: preferences.set_bedtime,
        m.RenameOwner: preferences.rename_owner,
        m.Dismiss: preferences.dismiss,
        m.Import: replacing.import_save,
        m.StartOver: replacing.start_over,
        m.Undo: replacing.undo,
        m.BringBack: replacing.bring_back,
        m.ExportSetAside: replacing.download,
        m.UseSpare: replacing.use_spare,
        m.Tweak: tweaks.tweak,
        m.FastForward: tweaks.fast_forward,
        m.WriteDiary: tweaks.write_diary,
    }


class App:
    """The whole game, with no clock, file or network of its own. Hosts read `session` to draw."""

    def __init__(self, zone: Zone, seed: int) -> None:
        self.session = Session(zone, seed)

    def handle(self, message: m.Message, now: int) -> list[Effect]:
        """Take one message at `now` (epoch milliseconds), and say what the host should do."""
        session = self.session
        timekeeping.keep_time(session, now)
        try:
            if not isinstance(message, m.Tick):
                kind = type(message)
                (_FIRST_HANDLERS.get(kind) or _later_handlers()[kind])(session, message)
        except RefusedError as refusal:
            session.effects.append(Refusal(str(refusal)))
        else:
            if isinstance(message, m.OwnerAction):
                session.attention.touched_at_ms = session.uptime_ms
                session.attention.silence_noted = False
                bedtime.owner_seen(session)
                routine.attend(session.home)
                session.storage.dirty |= not isinstance(message, m.Typing | m.Choosing | m.Gesture)
        play.supervise(session)
        talk_games.supervise(session)
        brains.manage(session)
        friends.supervise(session)
        if session.brains.active:
            from pypet.app import thinking

            thinking.think(session)
        autosave.save_if_due(session)
        effects, session.effects = session.effects, []
        return effects
