package process

import (
	"bufio"
	"context"
	"io"
	"os/exec"
	"strings"
)

// ReplyMark opens the line that holds a reply. It sets the reply apart from whatever else a program prints.
const ReplyMark = "\x1ehorsewalk "

// Reply returns the rest of the last line that has the mark.
func Reply(output string) (reply string, found bool) {
	i := strings.LastIndex(output, ReplyMark)
	if i < 0 {
		return "", false
	}
	reply, _, _ = strings.Cut(output[i+len(ReplyMark):], "\n")
	return strings.TrimSpace(reply), true
}

// Server is a program that stays running, and replies to each line of its input. It serves one caller at a time.
type Server struct {
	runner  *Runner
	command Command

	cmd     *exec.Cmd // nil while no process is running
	group   *processGroup
	in      io.WriteCloser
	out     io.ReadCloser
	replies *bufio.Reader
}

// Server returns a server, which starts when it is first asked. It must be closed before the runner.
func (r *Runner) Server(c Command) *Server { return &Server{runner: r, command: c} }

// Ask sends the job's input and waits for the reply. If none comes, for whatever reason, the process is ended,
// and the next call starts another.
func (s *Server) Ask(ctx context.Context, job Job) (reply string, ok bool) {
	if s.cmd == nil && s.start() != nil {
		return "", false
	}
	ctx, cancel := context.WithTimeout(ctx, job.Timeout)
	defer cancel()
	group, out := s.group, s.out
	interrupted := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		group.kill()
		out.Close()
		close(interrupted)
	})
	reply, ok = s.exchange(job)
	if !stop() {
		<-interrupted
		ok = false
	}
	if !ok {
		s.Close()
	}
	return reply, ok
}

func (s *Server) exchange(job Job) (reply string, ok bool) {
	if _, err := io.WriteString(s.in, job.Input); err != nil {
		return "", false
	}
	var line []byte
	for read := 0; read <= job.MaxOutput; {
		part, more, err := s.replies.ReadLine()
		if err != nil {
			break
		}
		if line, read = append(line, part...), read+len(part)+1; !more {
			if reply, found := Reply(string(line)); found {
				return reply, true
			}
			line = line[:0]
		}
	}
	return "", false
}

func (s *Server) start() (err error) {
	cmd := s.command.prepare()
	if s.in, err = cmd.StdinPipe(); err != nil {
		return err
	}
	if s.out, err = cmd.StdoutPipe(); err != nil {
		return err
	}
	if s.group, err = s.runner.launcher.start(cmd); err != nil {
		return err
	}
	s.cmd, s.replies = cmd, bufio.NewReader(s.out)
	return nil
}

// Close ends the process, and all that it started.
func (s *Server) Close() {
	if s.cmd != nil {
		s.group.kill()
		_ = s.cmd.Wait() // it reports the kill
		s.group.release()
		s.cmd = nil
	}
}
